import type { GameRecord } from '../core/record';
import type { Summary } from '../core/summary';

/** From less, a pace says nothing: the first dig clears one for free. */
const MIN_CLEARED_BBBV = 3;

/** The time of a lost game, had the rest of its 3BV gone at the same pace. Null where that cannot be said. */
export function projectedTime({
  won,
  timeMs,
  bbbv,
  clearedBbbv,
}: Pick<Summary, 'won' | 'timeMs' | 'bbbv' | 'clearedBbbv'>): number | null {
  if (won || timeMs === 0 || clearedBbbv < MIN_CLEARED_BBBV) return null;
  return Math.round((timeMs * bbbv) / clearedBbbv);
}

/** How much slower one time is than another, as a stopwatch shows the two: in whole hundredths. */
export const marginOf = (ms: number, best: number): number =>
  10 * (Math.floor(ms / 10) - Math.floor(best / 10));

/** A stretch of the game's clock in which the player did nothing. */
export interface LongPause {
  at: number;
  ms: number;
}

const MIN_PAUSE_MS = 2000;
/** A slow player's every move is no pause. */
const TIMES_THE_MEDIAN = 4;
const MAX_PAUSES = 10;

/** The longest waits between a player's moves, in the order of the game. */
export function longPausesOf({ log }: GameRecord): LongPause[] {
  const times = log.filter(({ action }) => action.kind !== 'gift' && 'cell' in action).map(({ at }) => at);
  const waits = times
    .map((at, index) => ({ at, ms: (times[index + 1] ?? at) - at }))
    .filter(({ ms }) => ms > 0)
    .sort((a, b) => b.ms - a.ms);
  const least = Math.max(MIN_PAUSE_MS, TIMES_THE_MEDIAN * (waits[waits.length >> 1]?.ms ?? 0));
  return waits
    .slice(0, MAX_PAUSES)
    .filter(({ ms }) => ms >= least)
    .sort((a, b) => a.at - b.at);
}
