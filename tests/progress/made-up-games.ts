import { countGame } from '../../src/progress/count-game';
import { loggedGameOf } from '../../src/progress/logged-game';
import { EMPTY_PROFILE } from '../../src/progress/profile';

const SIZES = { beginner: '9x9x10', pro: '30x16x99', custom: '9x9x72' };

/** A finished game that nobody played. Each of `flags` says whether one was right. */
export function madeUpGame(
  id,
  date,
  { won = true, level = 'beginner', timeMs = 20_000, flags = [true], ...rest } = {},
) {
  const placements = flags.map((right) => ({ right, standing: right }));
  const tally = { clicks: 30, moves: 25, dug: 0, hints: 0, gifts: 0 };
  const bbbv = level === 'custom' ? 1 : 25;
  const summary = { won, timeMs, tally, placements, lanterns: 0, opened: 0.5, bbbv, clearedBbbv: bbbv };
  const category = { level, size: SIZES[level], mode: 'classic', noGuess: true };
  return { id, date, ...category, summary, score: won ? 1000 : 0, grown: 0, ...rest };
}

/** Games a minute apart, of which every third is lost. */
export const career = (name, from, count) =>
  Array.from({ length: count }, (_, at) =>
    madeUpGame(`${name}-${at}`, (from + at) * 60_000, {
      won: at % 3 > 0,
      timeMs: 20_000 + ((at * 7919) % 9000),
    }),
  );

/** The profile that a release without a log has after these games. */
export const releasedProfile = (games, from = EMPTY_PROFILE) => games.reduce(countGame, from);

export const logged = (games) => games.map(loggedGameOf);
