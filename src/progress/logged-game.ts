import type { Hour } from '../core/hours';
import { isTrivial } from '../core/summary';
import type { FinishedGame } from './finished-game';
import type { PastGame } from './profile';
import { rankPointsFor, xpFor } from './xp';

/** What draws a won field again. */
export interface Island {
  width: number;
  height: number;
  /** See `packMines`. */
  mines: string;
  terrain: string;
  /** The scene's seed. */
  scenery: number;
  hour?: Hour;
}

/** What a game adds to the profile's counters. */
export interface GameCounts {
  flags: number;
  /** The right flags after its last wrong one. */
  lastFlagRun: number;
  lanterns: number;
  cellsDug: number;
  /** It leads to no award. */
  trivial?: boolean;
}

/** A game that counted. One from before the log has the optional figures only if its replay was kept. */
export interface LoggedGame extends PastGame {
  /** In Builder the whole run's. Absent in a mode with no points. */
  score?: number;
  bbbv?: number;
  clearedBbbv?: number;
  clicks?: number;
  hints?: number;
  /** In Builder, the wins before this field, if any. Such a field is larger than `size`, and sets no time. */
  grown?: number;
  /** The date of the daily field, if this was its try. */
  daily?: string;
  island?: Island;
  /** Absent in a game from before the log. */
  counts?: GameCounts;
  /** The names of the patterns that a review found missed. Absent until it has been reviewed. */
  patterns?: string[];
}

export type GameFigures = Pick<LoggedGame, 'won' | 'timeMs' | 'bbbv' | 'clearedBbbv' | 'hints'>;

/** A hexadecimal digit for every four cells, with the first cell in its lowest bit. */
export function packMines(mines: readonly number[]): string {
  const digits: (number | undefined)[] = [];
  for (const cell of mines) digits[cell >> 2] = (digits[cell >> 2] ?? 0) | (1 << (cell & 3));
  return Array.from(digits, (digit = 0) => digit.toString(16)).join('');
}

export function pastGameOf(finished: FinishedGame): PastGame {
  const { id, date, level, size, mode, noGuess, grade, summary } = finished;
  const { won, timeMs } = summary;
  const earned = { xp: xpFor(summary, level), rankPoints: rankPointsFor(summary, level) };
  return { id, date, level, size, mode, noGuess, ...(grade && { grade }), won, timeMs, ...earned };
}

export const figuresOf = ({ bbbv, clearedBbbv, tally: { clicks, hints } }: FinishedGame['summary']) => ({
  bbbv,
  clearedBbbv,
  clicks,
  hints,
});

export function loggedGameOf(finished: FinishedGame): LoggedGame {
  const { level, summary, score, grown } = finished;
  const { placements, lanterns, tally } = summary;
  const flags = placements.length;
  const lastFlagRun = flags - 1 - placements.map(({ right }) => right).lastIndexOf(false);
  const trivial = isTrivial(level, summary) || undefined;
  return {
    ...pastGameOf(finished),
    ...figuresOf(summary),
    score: score ?? undefined,
    grown: grown || undefined,
    counts: { flags, lastFlagRun, lanterns, cellsDug: tally.dug, trivial },
  };
}
