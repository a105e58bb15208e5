import type { ReadonlySignal } from '@preact/signals';
import { REPLAY_LIST, type StoredReplay } from '../../formats/replay-list';
import { openStored, writeStored } from '../../formats/stored';
import type { Profile } from '../../progress/profile';
import { words } from '../../ui/words';
import type { Messages } from '../messages';
import type { Store } from './store';
import { type StoredValue, storageKeyOf } from './stored-value';

const RECENT_REPLAYS = 20;

/** The latest games, and those that hold a record. They are the first to go when storage is full. */
export class ReplayStore {
  readonly stored: StoredValue<StoredReplay[]>;
  private hasWarned = false;

  constructor(
    private readonly store: Store,
    private readonly profile: ReadonlySignal<Profile>,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {
    const { texts } = store;
    this.stored = store.open(
      REPLAY_LIST,
      [],
      (key, text) => this.writeWhatFits(text) || texts.keepInMemory(key, text),
    );
    texts.dropSomething = () => this.writeWhatFits(this.shorten(texts.read(this.stored.key)), false);
  }

  find(gameId: string): StoredReplay | undefined {
    return this.stored.state.value.find(({ id }) => id === gameId);
  }

  add(replay: StoredReplay): void {
    this.stored.update((kept) =>
      [...kept.filter(({ id }) => id !== replay.id), replay].filter(
        (one, index, all) => index >= all.length - RECENT_REPLAYS || this.holdsRecord(one),
      ),
    );
  }

  private holdsRecord({ id }: StoredReplay): boolean {
    return this.profile.peek().records.some(({ time, score }) => time?.gameId === id || score?.gameId === id);
  }

  /** The list less its least valuable replay; null if it is empty, or not ours to change. */
  private shorten(text: string | null): string | null {
    const list = openStored(REPLAY_LIST, text ?? '');
    if (!list.ok) return null;
    const kept = list.value.value;
    // Replays that this release cannot read are the last to go.
    if (kept.length === 0) return list.value.original && writeStored(REPLAY_LIST, []);
    const dropped = kept.find((replay) => !this.holdsRecord(replay)) ?? kept[0];
    const rest = kept.filter((replay) => replay !== dropped);
    return writeStored(REPLAY_LIST, rest, list.value);
  }

  /** Writes the list, or as much of it as there is room for. */
  private writeWhatFits(text: string | null, isWhole = true): boolean {
    if (text === null) return false;
    if (!this.store.texts.tryWrite(storageKeyOf(REPLAY_LIST), text))
      return this.writeWhatFits(this.shorten(text), false);
    if (!isWhole && !this.hasWarned) this.messages.notify(() => words.value.storage.replaysDropped);
    this.hasWarned ||= !isWhole;
    return true;
  }
}
