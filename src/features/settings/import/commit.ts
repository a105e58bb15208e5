import type { GameLog } from '../../../shell/storage/log/game-log';
import type { Store } from '../../../shell/storage/store';
import type { Incoming } from './incoming';
import { type Choices, planImport } from './plan';

const TRIAL_KEY = 'iso-mines:trial';
/** For what play may write while the log takes its part. */
const SPARE_LETTERS = 2000;

/** `unsaved`: the browser stores nothing at all, so the import lasts for this visit. `noRoom` and `newer` change nothing. */
export type ImportOutcome = 'imported' | 'unsaved' | 'noRoom' | 'newer';

/** Some browsers count bytes, of which this letter takes the most. */
function hasRoomFor({ texts }: Store, letters: number): boolean {
  const fits = texts.tryWrite(TRIAL_KEY, 'я'.repeat(letters));
  texts.tryWrite(TRIAL_KEY, null);
  return fits;
}

/**
 * Merges a backup, all or nothing. Room is tried first, so that nothing is dropped to make it. Then the log takes its
 * part in one transaction, and only after that are the texts written, in one go. `onGame` hears of a new saved game.
 */
export async function commitImport(
  store: Store,
  log: GameLog,
  incoming: Incoming,
  choices: Choices,
  onGame: () => void,
): Promise<ImportOutcome> {
  const { texts, opened } = store;
  const planned = planImport(store, log, incoming, choices).texts;
  if ([...opened.values()].some(({ key, isSealed }) => isSealed && planned.has(key))) return 'newer';
  const records = new Map([...incoming.change.records].filter(([id]) => !log.recordIds.peek().has(id)));
  const change = { ...incoming.change, records };

  let letters = SPARE_LETTERS + log.store.lettersFor(change);
  for (const [key, text] of planned)
    letters += Math.max(
      0,
      key.length + text.length - (texts.isSaved(key) ? (texts.read(key)?.length ?? 0) : 0),
    );
  const isBlocked = !hasRoomFor(store, 0) && ![...opened.values()].some(({ key }) => texts.isSaved(key));
  if (!isBlocked && !hasRoomFor(store, letters)) return 'noRoom';

  try {
    await log.merge(change, () => {
      const written = planImport(store, log, incoming, choices).texts;
      for (const [key, text] of written) texts.write(key, text);
      store.reread(null);
      if (written.has(opened.get('game')?.key ?? '')) onGame();
    });
  } catch (error) {
    console.warn('The import failed:', error);
    return 'noRoom';
  }
  return isBlocked ? 'unsaved' : 'imported';
}
