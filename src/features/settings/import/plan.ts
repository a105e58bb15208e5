import { isEqual } from '../../../formats/json';
import { SAVED_GAME } from '../../../formats/saved-game';
import { fromEnvelope, openStored, type StoredFormat, writeStored } from '../../../formats/stored';
import { mergeProgress } from '../../../progress/log/merge';
import type { Progress } from '../../../progress/log/schema';
import { summaryOf } from '../../../progress/log/to-profile';
import { hasCounted, type Profile } from '../../../progress/profile';
import type { GameLog } from '../../../shell/storage/log/game-log';
import { LOG } from '../../../shell/storage/log/log-format';
import { BACKUP, type Store, UNKNOWN_KEY } from '../../../shell/storage/store';
import type { Incoming } from './incoming';
import { soloMerges } from './solo-merges';

/** Where both sides have one and only one can stay, whether the file's does. */
export interface Choices {
  settings: boolean;
  inProgress: boolean;
}

export interface ImportPlan {
  progress: Progress;
  /** Each stored value as it would be, by name. */
  values: Map<string, unknown>;
  /** The texts to store, by key; only those that change. */
  texts: Map<string, string>;
}

type Merge = NonNullable<StoredFormat<never>['merge']>;

/** What an import would do to storage as it is this moment. It changes nothing. */
export function planImport(
  store: Store,
  log: GameLog,
  { backup, progress: incoming }: Incoming,
  choices: Choices,
): ImportPlan {
  const progress = mergeProgress(log.progress(), incoming);
  const counted = new Set(progress.games.map(({ id }) => id));
  const saved = fromEnvelope(SAVED_GAME, backup.game);
  const savedId = (saved.ok && saved.value.value?.current.match.id) || '';
  const merges: Record<string, (...given: Parameters<Merge>) => unknown> = {
    ...soloMerges((id) => counted.has(id)),
    profile: (own: Profile, imported: Profile) => {
      const order = {
        achievements: [...own.achievements, ...imported.achievements],
        records: [...own.records, ...imported.records],
      };
      const summary = { ...summaryOf(progress, { ...own, ...order }), isLogged: true };
      // A run is resumed on the field that it last ended, which must not count again.
      const isKnown = !counted.has(savedId) || hasCounted(summary, savedId);
      return isKnown ? summary : { ...summary, endedHere: [...(own.endedHere ?? []), savedId] };
    },
    settings: (own, imported) => (choices.settings ? imported : own),
  };
  const plan: ImportPlan = { progress, values: new Map(), texts: new Map() };

  for (const [name, stored] of store.opened) {
    const own = stored.read();
    const { format, key } = stored;
    const part = fromEnvelope(format, backup[name]);
    plan.values.set(name, own);
    if (!part.ok || (name === 'settings' && !choices.settings)) continue;
    const imported = part.value.value;
    const value = merges[name]
      ? merges[name](own as never, imported as never, choices.inProgress)
      : (format.merge?.(own, imported, choices.inProgress) ?? (isEqual(own, stored.empty) ? imported : own));
    // What this release cannot read comes along from the file, unless there is some to keep here.
    const here = openStored(format, store.texts.read(key) ?? '');
    const kept = here.ok && here.value.original && name !== 'settings' ? here.value : part.value;
    const text = writeStored(format, value, kept);
    plan.values.set(name, value);
    if (!isEqual(JSON.parse(text), stored.export())) plan.texts.set(key, text);
  }

  const waiting = store.unknownParts();
  const unknown = Object.entries(backup).filter(
    ([name]) => name !== LOG.name && !store.opened.has(name) && !(name in waiting),
  );
  if (unknown.length > 0)
    plan.texts.set(UNKNOWN_KEY, writeStored(BACKUP, { ...Object.fromEntries(unknown), ...waiting }));
  return plan;
}
