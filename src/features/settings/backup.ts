import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { Envelope, fromEnvelope, readStored, type StoredProblem, writeStored } from '../../formats/stored';
import { BACKUP, type Backup, type Store } from '../../shell/storage/store';

const UNDO_KEY = 'iso-mines:before-import';
export const canUndoImport = (store: Store): boolean => store.texts.read(UNDO_KEY) !== null;

export function wholeBackup(store: Store): Backup {
  const known = Object.fromEntries([...store.opened].map(([name, stored]) => [name, stored.export()]));
  return { ...store.unknownParts(), ...known };
}

export const writeBackup = (store: Store): string => writeStored(BACKUP, wholeBackup(store));

/** Checks every part, so that an import is whole or does not begin. */
export function readBackup(store: Store, text: string): Result<Backup, StoredProblem> {
  const backup = readStored(BACKUP, text);
  if (!backup.ok) return backup;
  if (!('profile' in backup.value)) return fail({ code: 'damaged' });
  for (const [name, json] of Object.entries(backup.value)) {
    const code = problemOf(store, name, json);
    if (code) return fail({ code });
  }
  return ok(backup.value);
}

function problemOf(store: Store, name: string, json: unknown): 'damaged' | 'newer' | null {
  const stored = store.opened.get(name);
  if (!stored) return v.is(Envelope, json) ? null : 'damaged';
  const part = fromEnvelope(stored.format, json);
  if (part.ok) return part.value.isRepaired ? 'damaged' : null;
  return part.problem.code === 'newer' ? 'newer' : 'damaged';
}

export function importBackup(store: Store, backup: Backup): void {
  const before = writeBackup(store);
  load(store, backup);
  store.texts.write(UNDO_KEY, before);
}

/** False if what was kept for the undo cannot be read. */
export function undoImport(store: Store): boolean {
  const before = readBackup(store, store.texts.read(UNDO_KEY) ?? '');
  if (!before.ok) return false;
  store.texts.write(UNDO_KEY, null);
  load(store, before.value);
  return true;
}

function load(store: Store, backup: Backup): void {
  for (const [name, stored] of store.opened) {
    const part = fromEnvelope(stored.format, backup[name]);
    stored.import(part.ok ? part.value : null);
  }
  store.keepUnknownParts(backup);
}
