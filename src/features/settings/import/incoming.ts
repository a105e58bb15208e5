import * as v from 'valibot';
import { PackedRecord } from '../../../formats/record';
import { REPLAY_LIST } from '../../../formats/replay-list';
import { fromEnvelope, type StoredFormat } from '../../../formats/stored';
import { mergeBaselines, mergeGames } from '../../../progress/log/merge';
import type { Progress } from '../../../progress/log/schema';
import { isReadable } from '../../../progress/log/stored-games';
import { EMPTY_PROFILE } from '../../../progress/profile';
import { EMPTY_LOG, LOG } from '../../../shell/storage/log/log-format';
import type { LogChange } from '../../../shell/storage/log/log-store';
import { changeFromProfile } from '../../../shell/storage/log/profile-change';
import { PROFILE } from '../../../shell/storage/profile-format';
import type { Backup } from '../../../shell/storage/store';

/** A checked backup, with its progress in the form of a log, whichever release wrote it. */
export interface Incoming {
  backup: Backup;
  progress: Progress;
  /** The same with the records, and with the games that only a later release can read. */
  change: LogChange;
}

export function incomingOf(backup: Backup): Incoming {
  function read<Value>(format: StoredFormat<Value>, empty: Value): Value {
    const part = fromEnvelope(format, backup[format.name]);
    return part.ok ? part.value.value : empty;
  }
  const profile = read(PROFILE, EMPTY_PROFILE);
  const replays = read(REPLAY_LIST, []);
  const stored = read(LOG, EMPTY_LOG);
  const log = { baseline: stored.baseline, games: stored.games.filter(isReadable) };
  const ids = new Set(stored.games.map(({ id }) => id));
  const unlogged = profile.recent.map(({ id }) => id).filter((id) => !ids.has(id));
  const listed = changeFromProfile(profile, replays, log, unlogged, false);
  const baseline = mergeBaselines(log.baseline, listed.baseline);
  const laterIds = new Set(ids);
  for (const { id } of log.games) laterIds.delete(id);
  // Damaged moves would stand in the way of a whole copy. Those of a later release's game pass through with it.
  const logged = (stored.records ?? []).filter(
    ([id, record]) => laterIds.has(id) || v.is(PackedRecord, record),
  );
  const records = [...logged, ...replays.map(({ id, record }) => [id, record] as const)];
  return {
    backup,
    progress: { baseline, games: mergeGames(log.games, listed.games) },
    change: {
      baseline,
      games: [...stored.games, ...listed.games],
      records: new Map([...listed.records, ...records.filter(([id, record]) => record && ids.has(id))]),
    },
  };
}
