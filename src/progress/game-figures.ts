import type { LoggedGame } from './game-log';
import { trimmedAverages } from './series';

/** Null where a figure was not kept, or means nothing. */
export const speedOfGame = ({ clearedBbbv, timeMs }: LoggedGame): number | null =>
  clearedBbbv === undefined || timeMs === 0 ? null : (1000 * clearedBbbv) / timeMs;

export const efficiencyOfGame = ({ clearedBbbv, clicks }: LoggedGame): number | null =>
  clearedBbbv === undefined || !clicks ? null : clearedBbbv / clicks;

/** Whether a game's time may be compared with others. Builder's later fields are larger than their level's. */
export const isTimed = ({ won, hints, grown }: LoggedGame): boolean => won && !hints && !grown;

export interface Average {
  /** Null until there are enough games, and `Infinity` where two of them failed. */
  latest: number | null;
  best: number | null;
}

function averageOf(times: readonly number[], size: number): Average {
  const all = trimmedAverages(times, size);
  const latest = all.at(-1) ?? null;
  return { latest, best: latest && all.reduce((least, one) => Math.min(least, one)) };
}

export const AVERAGE_SIZES = [5, 12] as const;
const BEST_GAMES = 10;

/** The figures of one category's games, which come oldest first. */
export function figuresOf(games: readonly LoggedGame[]) {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const timed = games.filter(isTimed);
  const winTimes = timed.map(({ timeMs }) => timeMs);
  const attempts = games.filter(({ grown }) => !grown).map((game) => (isTimed(game) ? game.timeMs : Infinity));
  return {
    wins: games.filter(({ won }) => won).length,
    streak,
    bestStreak,
    timed,
    /** Of equal times, the earlier comes first. */
    best: [...timed].sort((a, b) => a.timeMs - b.timeMs).slice(0, BEST_GAMES),
    averages: AVERAGE_SIZES.map((size) => ({
      size,
      ofGames: averageOf(attempts, size),
      ofWins: averageOf(winTimes, size),
    })),
  };
}

const SORT_VALUES = {
  date: ({ date }: LoggedGame) => date,
  time: ({ timeMs }: LoggedGame) => timeMs,
  speed: speedOfGame,
  efficiency: efficiencyOfGame,
};

export interface Order {
  by: keyof typeof SORT_VALUES;
  descending: boolean;
}

/** By a figure, wins without help come first, then other wins, then losses. Games that lack the figure come last. */
export function sortGames(games: readonly LoggedGame[], { by, descending }: Order): LoggedGame[] {
  const rows = games.map((game, index) => {
    const value = SORT_VALUES[by](game);
    const group = by === 'date' ? 0 : value === null ? 3 : isTimed(game) ? 0 : game.won ? 1 : 2;
    return { game, index, group, value: value ?? 0 };
  });
  const sign = descending ? -1 : 1;
  rows.sort((a, b) => a.group - b.group || sign * (a.value - b.value || a.index - b.index));
  return rows.map(({ game }) => game);
}
