import * as v from 'valibot';
import { isEqual, isObject } from '../../../formats/json';
import { PackedRecord } from '../../../formats/record';
import { SETTINGS } from '../../../formats/settings';
import { fromEnvelope, type StoredReading } from '../../../formats/stored';
import { isReadable } from '../../../progress/log/stored-games';
import { LOG, type StoredLog } from '../../../shell/storage/log/log-format';
import type { Backup, Store } from '../../../shell/storage/store';

/** The log's own format looks at neither its games' figures nor their moves. */
const unreadableInLog = ({ games, records = [] }: StoredLog): number =>
  games.filter((game) => !isReadable(game)).length +
  records.filter(([, record]) => !v.is(PackedRecord, record)).length;

/** A setting that cannot be read is not skipped: it falls back. */
function unreadableSettings({ original }: StoredReading<unknown>): number {
  const [stored, known] = [original?.stored, original?.known];
  if (!isObject(stored) || !isObject(known)) return 0;
  return Object.keys(known).filter((key) => key in stored && !isEqual(stored[key], known[key])).length;
}

/**
 * The parts of a checked backup that have entries which this release cannot read, each with their count. Nothing tells
 * damage from a later release's work, and the game's own exports carry both, so the player decides.
 */
export function unreadableIn(store: Store, backup: Backup): [name: string, count: number][] {
  const formats = [LOG, ...[...store.opened.values()].map(({ format }) => format)];
  return formats.flatMap((format): [string, number][] => {
    const part = fromEnvelope<unknown>(format, backup[format.name]);
    if (!part.ok) return [];
    let count = part.value.original?.skipped.size ?? 0;
    if (format.name === LOG.name) count += unreadableInLog(part.value.value as StoredLog);
    if (format.name === SETTINGS.name) count += unreadableSettings(part.value);
    return count > 0 ? [[format.name, count]] : [];
  });
}
