import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Format, readStored, writeStored } from '../../formats/stored';
import { storageText } from '../../ui/text/storage';
import { notify } from '../messages';
import { keepInMemory, readText, writeText } from './shelf';

/** One stored value. It is read again before each change, so two tabs add to it instead of racing. */
export class Slot<Value> {
  readonly key: string;
  readonly state: ReadonlySignal<Value>;
  private readonly current: Signal<Value>;
  /** The text that `current` stands for. */
  private text: string | null = null;
  /** Storage holds something that must not be overwritten. */
  private isSealed = false;

  constructor(
    readonly format: Format<Value>,
    readonly empty: Value,
    private readonly write: (key: string, text: string) => unknown = writeText,
  ) {
    this.key = `iso-mines:${format.name}`;
    this.current = signal(empty);
    this.state = this.current;
    this.read();
    addEventListener('storage', ({ key }) => {
      if (key === this.key || key === null) this.read();
    });
  }

  read(): Value {
    const text = readText(this.key);
    if (text !== this.text) {
      this.text = text;
      this.current.value = text === null ? this.empty : this.parse(text);
    }
    return this.current.peek();
  }

  update(change: (value: Value) => Value): void {
    const value = change(this.read());
    if (value === this.current.peek()) return;
    this.text = writeStored(this.format, value);
    if (this.isSealed) keepInMemory(this.key, this.text);
    else this.write(this.key, this.text);
    this.current.value = value;
  }

  private parse(text: string): Value {
    const stored = readStored(this.format, text);
    if (stored.ok) return stored.value;
    const isNewer = stored.problem.code === 'newer';
    const isAside = !isNewer && writeText(freeKey(`${this.key}:damaged`), text);
    if (isAside) writeText(this.key, null);
    else {
      this.isSealed = true;
      keepInMemory(this.key, null);
    }
    this.text = null;
    notify(() => storageText.value[isNewer ? 'newer' : 'damaged'](this.format.name));
    return this.empty;
  }
}

function freeKey(stem: string): string {
  let key = stem;
  for (let copy = 2; readText(key) !== null; copy++) key = `${stem}-${copy}`;
  return key;
}
