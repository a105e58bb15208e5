import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { MAX_FILE_BYTES } from '../../formats/files';
import { isObject } from '../../formats/json';
import {
  Envelope,
  fromEnvelope,
  readStored,
  type StoredProblem,
  toEnvelope,
  writeStored,
} from '../../formats/stored';
import type { Shell } from '../../shell/shell';
import { LOG } from '../../shell/storage/log/log-format';
import { BACKUP, type Backup, type Store } from '../../shell/storage/store';

/** Where the first two releases kept what an import had replaced. */
export const REPLACED_KEY = 'iso-mines:before-import';
const RECORDS_AT_ONCE = 100;

export interface Export {
  text: string;
  /** How many of the oldest were left out, so that the file can be opened again. */
  leftOut: { games: number; replays: number };
}

/** What the server said of an account is not the player's to carry. */
function withoutAccount(profile: unknown): unknown {
  return isObject(profile) && isObject(profile.data)
    ? { ...profile, data: { ...profile.data, online: undefined } }
    : profile;
}

export async function writeBackup(
  { store, games, replays }: Pick<Shell, 'store' | 'games' | 'replays'>,
  mostBytes = MAX_FILE_BYTES,
): Promise<Export> {
  const log = await games.open();
  const { baseline, games: all } = log.progress();
  const parts = {
    ...store.unknownParts(),
    ...Object.fromEntries([...store.opened].map(([name, stored]) => [name, stored.export()])),
  };
  const write = (logged: { id: string }[], records: [string, unknown][]) =>
    writeStored(BACKUP, {
      ...parts,
      profile: withoutAccount(parts.profile),
      log: toEnvelope(LOG, { baseline, games: logged, records }),
    });

  const encoder = new TextEncoder();
  let room = mostBytes - encoder.encode(write([], [])).length;
  const fits = (entry: unknown) => {
    if (room >= 0) room -= encoder.encode(JSON.stringify(entry)).length + 1;
    return room >= 0;
  };
  const newestFirst = [...log.unreadable.values(), ...all].reverse();
  const logged = newestFirst.filter(fits).reverse();
  const ids = newestFirst
    .map(({ id }) => id)
    .filter((id) => log.recordIds.peek().has(id) && !replays.find(id));
  const records: [string, unknown][] = [];
  for (let at = 0; at < ids.length && room >= 0; at += RECORDS_AT_ONCE) {
    const some = ids
      .slice(at, at + RECORDS_AT_ONCE)
      .map(async (id): Promise<[string, unknown]> => [id, await log.recordOf(id)]);
    records.push(...(await Promise.all(some)).filter(([, record]) => record).filter(fits));
  }
  const leftOut = { games: newestFirst.length - logged.length, replays: ids.length - records.length };
  return { text: write(logged, records), leftOut };
}

/** Checks every part, so that an import is whole or does not begin. */
export function readBackup(store: Store, text: string): Result<Backup, StoredProblem> {
  const backup = readStored(BACKUP, text);
  if (!backup.ok) return backup;
  if (!('profile' in backup.value)) return fail({ code: 'damaged' });
  const parts = { ...backup.value, profile: withoutAccount(backup.value.profile) };
  for (const [name, json] of Object.entries(parts)) {
    const code = problemOf(store, name, json);
    if (code) return fail({ code });
  }
  return ok(parts);
}

function problemOf(store: Store, name: string, json: unknown): 'damaged' | 'newer' | null {
  const format = name === LOG.name ? LOG : store.opened.get(name)?.format;
  if (!format) return v.is(Envelope, json) ? null : 'damaged';
  const part = fromEnvelope<unknown>(format, json);
  if (part.ok) return part.value.isRepaired ? 'damaged' : null;
  return part.problem.code === 'newer' ? 'newer' : 'damaged';
}
