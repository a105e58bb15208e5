import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  openStored,
  type StoredFormat,
  type StoredReading,
  toEnvelope,
  writeStored,
} from '../../formats/stored';
import { words } from '../../ui/words';
import type { Messages } from '../messages';
import type { SafeStorage } from './safe-storage';

export type WriteText = (key: string, text: string) => unknown;

export const storageKeyOf = ({ name }: { name: string }): string => `iso-mines:${name}`;

/**
 * One stored value. It is read again before each change, so two tabs add to it instead of racing. A change
 * keeps whatever in storage this release cannot read.
 */
export class StoredValue<Value> {
  readonly key: string;
  readonly state: ReadonlySignal<Value>;
  private readonly current: Signal<Value>;
  /** The text that `current` stands for. */
  private text: string | null = null;
  /** How `text` was read; null if it has nothing unknown to keep. */
  private reading: StoredReading<Value> | null = null;
  /** Storage holds something that must not be overwritten. */
  isSealed = false;

  constructor(
    readonly format: StoredFormat<Value>,
    readonly empty: Value,
    private readonly texts: SafeStorage,
    private readonly messages: Pick<Messages, 'notify'>,
    private readonly write: WriteText = (key, text) => texts.write(key, text),
  ) {
    this.key = storageKeyOf(format);
    this.current = signal(empty);
    this.state = this.current;
    this.read();
  }

  read(): Value {
    const text = this.texts.read(this.key);
    if (text !== this.text) {
      this.text = text;
      this.reading = null;
      this.current.value = text === null ? this.empty : this.parse(text);
    }
    return this.current.peek();
  }

  update(change: (value: Value) => Value): void {
    const value = change(this.read());
    if (value === this.current.peek()) return;
    const text = writeStored(this.format, value, this.reading);
    // What this change has replaced must not come back with the next.
    if (this.reading?.original) {
      const reading = openStored(this.format, text);
      this.reading = reading.ok ? reading.value : null;
    }
    this.save(text);
    this.current.value = value;
  }

  /** The value as it is stored, with what is unknown in it. */
  export(): unknown {
    return toEnvelope(this.format, this.read(), this.reading);
  }

  /** Takes a value that was read elsewhere, with what is unknown in that one. Null empties it. */
  import(reading: StoredReading<Value> | null): void {
    const value = reading ? reading.value : this.empty;
    this.read();
    this.reading = reading;
    this.save(writeStored(this.format, value, reading));
    this.current.value = value;
  }

  private save(text: string): void {
    this.text = text;
    if (this.isSealed) this.texts.keepInMemory(this.key, text);
    else this.write(this.key, text);
  }

  private parse(text: string): Value {
    const stored = openStored(this.format, text);
    this.reading = stored.ok ? stored.value : null;
    if (stored.ok && !stored.value.isRepaired) return stored.value.value;

    const isNewer = !stored.ok && stored.problem.code === 'newer';
    const isAside = !isNewer && this.texts.write(freeKey(this.texts, `${this.key}:damaged`), text);
    this.isSealed ||= !isAside;
    this.text = this.reading && writeStored(this.format, this.reading.value, this.reading);
    if (isAside) this.texts.write(this.key, this.text);
    else this.texts.keepInMemory(this.key, this.text);
    const problem = isNewer ? 'newer' : 'damaged';
    this.messages.notify(() => words.value.storage[stored.ok ? 'repaired' : problem](this.format.name));
    return stored.ok ? stored.value.value : this.empty;
  }
}

function freeKey(texts: SafeStorage, stem: string): string {
  let key = stem;
  for (let copy = 2; texts.read(key) !== null; copy++) key = `${stem}-${copy}`;
  return key;
}
