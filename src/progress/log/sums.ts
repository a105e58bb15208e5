import { ACHIEVEMENTS } from '../achievements';
import type { LoggedGame } from '../logged-game';

/** What one game adds to the totals that every game tells, also one from before the log. */
export const TOTALS = {
  games: () => 1,
  wins: ({ won }) => Number(won),
  xp: ({ xp }) => xp,
  rankPoints: ({ rankPoints }) => rankPoints,
} satisfies Record<string, (game: LoggedGame) => number>;

const counted = ({ counts }: LoggedGame) => (counts?.trivial ? undefined : counts);

/** The same for the counters that only a game with `counts` tells. */
export const COUNTERS = {
  flags: (game) => counted(game)?.flags ?? 0,
  lanterns: (game) => counted(game)?.lanterns ?? 0,
  cellsDug: (game) => counted(game)?.cellsDug ?? 0,
  trivialGames: ({ counts }) => Number(counts?.trivial ?? false),
} satisfies Record<string, (game: LoggedGame) => number>;

/** Gives each name of a table an amount, from its name and its sum over the games. */
export function amountsOf<Name extends string>(
  table: Record<Name, (game: LoggedGame) => number>,
  games: readonly LoggedGame[],
  amount: (sum: number, name: Name) => number,
): Record<Name, number> {
  const sumOf = (name: Name) => games.reduce((sum, game) => sum + table[name](game), 0);
  const names = Object.keys(table) as Name[];
  const bounded = (value: number) => Math.min(Math.max(0, value), Number.MAX_SAFE_INTEGER);
  return Object.fromEntries(names.map((name) => [name, bounded(amount(sumOf(name), name))])) as Record<
    Name,
    number
  >;
}

/** The games that come on top of a profile's unlisted ones. Any other may be among those. */
export const gamesBeyond = (games: readonly LoggedGame[], until: number): LoggedGame[] =>
  games.filter(({ counts, date }) => counts || date >= until);

export const xpOfAchievements = (earned: readonly string[]): number =>
  ACHIEVEMENTS.reduce((sum, { id, xp }) => sum + (earned.includes(id) ? xp : 0), 0);
