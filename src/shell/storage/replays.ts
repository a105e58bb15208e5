import { backUp } from '../../features/settings/backup';
import { type KeptReplay, REPLAY_LIST } from '../../formats/replay-list';
import { openStored, writeStored } from '../../formats/stored';
import { words } from '../../ui/words';
import { notify } from '../messages';
import { profile } from '../player';
import { keepInMemory, readText, tryWrite, whenFull } from './safe-storage';
import { StoredValue } from './stored-value';

const RECENT_REPLAYS = 20;

export const storedReplays = backUp(
  new StoredValue(REPLAY_LIST, [], (key, text) => writeWhatFits(key, text) || keepInMemory(key, text)),
);
export const replays = storedReplays.state;

function holdsRecord({ id }: KeptReplay): boolean {
  return profile.peek().records.some(({ time, score }) => time?.gameId === id || score?.gameId === id);
}

/** Keeps the latest games, and those that hold a record. */
export function keepReplay(replay: KeptReplay): void {
  storedReplays.update((kept) =>
    [...kept.filter(({ id }) => id !== replay.id), replay].filter(
      (one, index, all) => index >= all.length - RECENT_REPLAYS || holdsRecord(one),
    ),
  );
}

/** The list less its least valuable replay; null if it is empty, or not ours to change. */
function shorten(text: string | null): string | null {
  const list = openStored(REPLAY_LIST, text ?? '');
  if (!list.ok) return null;
  const kept = list.value.value;
  // Replays that this release cannot read are the last to go.
  if (kept.length === 0) return list.value.original && writeStored(REPLAY_LIST, []);
  const dropped = kept.find((replay) => !holdsRecord(replay)) ?? kept[0];
  return writeStored(
    REPLAY_LIST,
    kept.filter((replay) => replay !== dropped),
    list.value,
  );
}

let hasTold = false;

/** Writes the list, or as much of it as there is room for. */
function writeWhatFits(key: string, text: string | null, isWhole = true): boolean {
  if (text === null) return false;
  if (!tryWrite(key, text)) return writeWhatFits(key, shorten(text), false);
  if (!isWhole && !hasTold) notify(() => words.value.storage.replaysDropped);
  hasTold ||= !isWhole;
  return true;
}

whenFull(() => writeWhatFits(storedReplays.key, shorten(readText(storedReplays.key)), false));
