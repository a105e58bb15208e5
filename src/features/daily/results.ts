import type { GameFigures, LoggedGame } from '../../progress/logged-game';
import { addDays } from './days';

/** Null for a try that was begun and left no game: it is under way, or ended within five moves. */
export type DailyResults = ReadonlyMap<string, GameFigures | null>;

/** `games` are oldest first. If two devices each had a try at one day, the one that ended first stands. */
export function resultsOf(games: readonly LoggedGame[], daysTried: readonly string[]): DailyResults {
  const results = new Map<string, GameFigures | null>(daysTried.map((day) => [day, null]));
  for (const game of games) if (game.daily && !results.get(game.daily)) results.set(game.daily, game);
  return results;
}

/** How many days in a row were won, up to and including this one. */
export function streakUpTo(results: DailyResults, day: string): number {
  let length = 0;
  while (results.get(addDays(day, -length))?.won) length++;
  return length;
}

/** While today can still be won, the streak that ended yesterday is still alive. */
export function streaksOf(results: DailyResults, today: string, canWinToday: boolean) {
  const won = [...results.keys()].filter((day) => results.get(day)?.won);
  const ends = won.filter((day) => !results.get(addDays(day, 1))?.won);
  return {
    current: streakUpTo(results, canWinToday ? addDays(today, -1) : today),
    best: Math.max(0, ...ends.map((day) => streakUpTo(results, day))),
    wins: won.length,
  };
}
