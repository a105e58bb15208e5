import { MODES } from '../modes';
import type { LoggedGame } from './logged-game';
import type { Best } from './profile';
import { trimmedAverages } from './series';

const AVERAGE_SIZES = [5, 12];
const BEST_GAMES = 10;

/** Null where a figure was not kept, or means nothing. */
export const speedOfGame = ({ clearedBbbv, timeMs }: LoggedGame): number | null =>
  clearedBbbv === undefined || timeMs === 0 ? null : (1000 * clearedBbbv) / timeMs;

export const efficiencyOfGame = ({ clearedBbbv, clicks }: LoggedGame): number | null =>
  clearedBbbv === undefined || !clicks ? null : clearedBbbv / clicks;

/**
 * Whether a game's time may be compared with others. Builder's later fields are larger than their level's.
 * A game from before the log may not tell of its hints or its field, but had it beaten `record` fairly, it would hold it.
 */
function isTimed({ id, won, hints, grown, mode, timeMs }: LoggedGame, record: Best | null): boolean {
  if (!won || hints || grown) return false;
  if (hints === 0 || id === record?.gameId) return true;
  return !MODES[mode].grows && timeMs >= (record?.value ?? Infinity);
}

/** The fastest wins. A record that is older than the log's games stands among them, with its time alone. */
function bestOf(
  timed: readonly LoggedGame[],
  sample: LoggedGame | undefined,
  record: Best | null,
): LoggedGame[] {
  const games = [...timed];
  if (sample && record && !timed.some(({ id }) => id === record.gameId)) {
    const { level, size, mode, noGuess } = sample;
    const { gameId: id, date, value: timeMs } = record;
    games.unshift({ id, date, timeMs, level, size, mode, noGuess, won: true, xp: 0, rankPoints: 0 });
  }
  return games.sort((a, b) => a.timeMs - b.timeMs).slice(0, BEST_GAMES);
}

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

/** The figures of one category's games, which come oldest first. */
export function categoryFigures(games: readonly LoggedGame[], record: Best | null) {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const timed = games.filter((game) => isTimed(game, record));
  const winTimes = timed.map(({ timeMs }) => timeMs);
  const attempts = games
    .filter(({ grown }) => !grown)
    .map((game) => (isTimed(game, record) ? game.timeMs : Infinity));
  return {
    wins: games.filter(({ won }) => won).length,
    streak,
    bestStreak,
    timed,
    /** Of equal times, the earlier comes first. */
    best: bestOf(timed, games[0], record),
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
export function sortGames(
  games: readonly LoggedGame[],
  { by, descending }: Order,
  record: Best | null,
): LoggedGame[] {
  const rows = games.map((game, index) => {
    const value = SORT_VALUES[by](game);
    const group = by === 'date' ? 0 : value === null ? 3 : isTimed(game, record) ? 0 : game.won ? 1 : 2;
    return { game, index, group, value: value ?? 0 };
  });
  const sign = descending ? -1 : 1;
  rows.sort((a, b) => a.group - b.group || sign * (a.value - b.value || a.index - b.index));
  return rows.map(({ game }) => game);
}
