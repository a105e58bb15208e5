import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import {
  Envelope,
  type Format,
  readStored,
  type StoredProblem,
  unwrap,
  writeStored,
} from '../../formats/stored';
import { readText, writeText } from '../../shell/storage/safe-storage';
import type { StoredValue } from '../../shell/storage/stored-value';

/** Each part is a whole stored value with its own version, under its format's name. */
export type Backup = Record<string, unknown>;

const BACKUP: Format<Backup> = { name: 'backup', version: 1, schema: v.record(v.string(), v.unknown()) };
const UNDO_KEY = 'iso-mines:before-import';
/** Imported parts that this release has no format for. They lie under one key, so a file cannot set any other. */
const UNKNOWN_KEY = 'iso-mines:unknown-parts';

type Part = Pick<StoredValue<unknown>, 'format' | 'export' | 'import'>;

const parts = new Map<string, Part>();

export const canUndoImport = signal(readText(UNDO_KEY) !== null);

function unknownParts(): Backup {
  const kept = readStored(BACKUP, readText(UNKNOWN_KEY) ?? '');
  return kept.ok ? kept.value : {};
}

function keepUnknownParts(backup: Backup): void {
  const unknown = Object.entries(backup).filter(([name]) => !parts.has(name));
  writeText(UNKNOWN_KEY, unknown.length > 0 ? writeStored(BACKUP, Object.fromEntries(unknown)) : null);
}

/** Makes a stored value part of every export and import. An empty one takes what an earlier release imported for it. */
export function backUp<Value>(stored: StoredValue<Value>): StoredValue<Value> {
  parts.set(stored.format.name, stored);
  const unknown = unknownParts();
  const waiting = unwrap(stored.format, unknown[stored.format.name]);
  if (waiting.ok && readText(stored.key) === null) {
    stored.import(waiting.value);
    keepUnknownParts(unknown);
  }
  return stored;
}

/** What an import would put in a stored value. */
export function partOf<Value>(backup: Backup, stored: StoredValue<Value>): Value {
  const part = unwrap(stored.format, backup[stored.format.name]);
  return part.ok ? part.value.value : stored.empty;
}

export function writeBackup(): string {
  const known = Object.fromEntries([...parts].map(([name, stored]) => [name, stored.export()]));
  return writeStored(BACKUP, { ...unknownParts(), ...known });
}

/** Checks every part, so that an import is whole or does not begin. */
export function readBackup(text: string): Result<Backup, StoredProblem> {
  const backup = readStored(BACKUP, text);
  if (!backup.ok) return backup;
  if (!('profile' in backup.value)) return fail({ code: 'damaged' });
  for (const [name, json] of Object.entries(backup.value)) {
    const code = problemOf(name, json);
    if (code) return fail({ code });
  }
  return ok(backup.value);
}

function problemOf(name: string, json: unknown): 'damaged' | 'newer' | null {
  const stored = parts.get(name);
  if (!stored) return v.is(Envelope, json) ? null : 'damaged';
  const part = unwrap(stored.format, json);
  if (part.ok) return part.value.isRepaired ? 'damaged' : null;
  return part.problem.code === 'newer' ? 'newer' : 'damaged';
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
  for (const [name, stored] of parts) {
    const part = unwrap(stored.format, backup[name]);
    stored.import(part.ok ? part.value : null);
  }
  keepUnknownParts(backup);
}
