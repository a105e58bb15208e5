import * as v from 'valibot';
import { fromEnvelope, readStored, type StoredFormat, writeStored } from '../../formats/stored';
import { words } from '../../ui/words';
import type { Messages } from '../messages';
import { SafeStorage, type TextStorage } from './safe-storage';
import { StoredValue, type WriteText } from './stored-value';

/** Each part is a whole stored value with its own version, under its format's name. */
export type Backup = Record<string, unknown>;

export const BACKUP: StoredFormat<Backup> = {
  name: 'backup',
  version: 1,
  schema: v.record(v.string(), v.unknown()),
};

/** Imported parts that this release has no format for. They lie under one key, so a file cannot set any other. */
export const UNKNOWN_KEY = 'iso-mines:unknown-parts';

type OpenedValue = Pick<
  StoredValue<unknown>,
  'key' | 'format' | 'empty' | 'isSealed' | 'read' | 'export' | 'import'
>;

/** All that the game keeps in the browser. */
export class Store {
  readonly texts: SafeStorage;
  /** By the name of their format. A backup holds them all. */
  readonly opened = new Map<string, OpenedValue>();

  constructor(
    storage: () => TextStorage,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {
    this.texts = new SafeStorage(storage, () => messages.notify(() => words.value.storage.unavailable));
  }

  /** Open each format once. An empty value takes what an earlier release imported for it. */
  open<Value>(format: StoredFormat<Value>, empty: Value, write?: WriteText): StoredValue<Value> {
    const stored = new StoredValue(format, empty, this.texts, this.messages, write);
    this.opened.set(format.name, stored);
    const unknown = this.unknownParts();
    const waiting = fromEnvelope(format, unknown[format.name]);
    if (waiting.ok && this.texts.read(stored.key) === null) {
      stored.import(waiting.value);
      this.keepUnknownParts(unknown);
    }
    return stored;
  }

  /** Another tab has written this key, or with null has cleared them all. */
  reread(key: string | null): void {
    for (const stored of this.opened.values()) if (key === null || key === stored.key) stored.read();
  }

  unknownParts(): Backup {
    const kept = readStored(BACKUP, this.texts.read(UNKNOWN_KEY) ?? '');
    return kept.ok ? kept.value : {};
  }

  keepUnknownParts(backup: Backup): void {
    const unknown = Object.entries(backup).filter(([name]) => !this.opened.has(name));
    this.texts.write(
      UNKNOWN_KEY,
      unknown.length > 0 ? writeStored(BACKUP, Object.fromEntries(unknown)) : null,
    );
  }
}
