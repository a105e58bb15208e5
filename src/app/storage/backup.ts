import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { type Format, readStored, type StoredProblem, unwrap, wrap, writeStored } from '../../formats/stored';
import { readText, writeText } from './shelf';
import type { Slot } from './slot';

/** Each part is a whole stored value with its own version, under its format's name. */
export type Backup = Record<string, unknown>;

const BACKUP: Format<Backup> = { name: 'backup', version: 1, schema: v.record(v.string(), v.unknown()) };
const UNDO_KEY = 'iso-mines:before-import';

interface Part {
  write(): unknown;
  check(json: unknown): StoredProblem | null;
  load(backup: Backup): void;
}

const parts = new Map<string, Part>();

export const canUndoImport = signal(readText(UNDO_KEY) !== null);

/** Makes a slot part of every export and import. */
export function backUp<Value>(slot: Slot<Value>): Slot<Value> {
  parts.set(slot.format.name, {
    write: () => wrap(slot.format, slot.read()),
    check(json) {
      const part = unwrap(slot.format, json);
      return part.ok ? null : part.problem;
    },
    load: (backup) => slot.update(() => partOf(backup, slot)),
  });
  return slot;
}

/** What an import would put in a slot. */
export function partOf<Value>(backup: Backup, slot: Slot<Value>): Value {
  const part = unwrap(slot.format, backup[slot.format.name]);
  return part.ok ? part.value : slot.empty;
}

export function writeBackup(): string {
  return writeStored(BACKUP, Object.fromEntries([...parts].map(([name, part]) => [name, part.write()])));
}

/** Checks every part, so that an import is whole or does not begin. */
export function readBackup(text: string): Result<Backup, StoredProblem> {
  const backup = readStored(BACKUP, text);
  if (!backup.ok) return backup;
  if (!('profile' in backup.value)) return fail({ code: 'damaged' });
  for (const [name, json] of Object.entries(backup.value)) {
    const part = parts.get(name);
    if (!part) return fail({ code: 'newer' });
    const problem = part.check(json);
    if (problem) return fail({ code: problem.code === 'newer' ? 'newer' : 'damaged' });
  }
  return ok(backup.value);
}

export function importBackup(backup: Backup): void {
  const before = writeBackup();
  load(backup);
  writeText(UNDO_KEY, before);
  canUndoImport.value = true;
}

/** False if what was kept for the undo cannot be read. */
export function undoImport(): boolean {
  const before = readBackup(readText(UNDO_KEY) ?? '');
  if (!before.ok) return false;
  writeText(UNDO_KEY, null);
  canUndoImport.value = false;
  load(before.value);
  return true;
}

function load(backup: Backup): void {
  for (const part of parts.values()) part.load(backup);
}
