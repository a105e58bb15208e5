import { awardAchievements } from '../achievements';
import { RECENT_GAMES } from '../count-game';
import type { LoggedGame } from '../logged-game';
import type { PastGame, Profile } from '../profile';
import { categoryKey } from './merge';
import type { Baseline, Progress } from './schema';
import { amountsOf, COUNTERS, gamesBeyond, TOTALS, xpOfAchievements } from './sums';

/** The profile that follows from some progress, whose games are in order of date. */
export function profileOf({ baseline, games }: Progress): Profile {
  const { highest, before, unlisted, achievements, records, dailiesTried } = baseline;
  const reached = (name: string) => highest[name] ?? 0;
  // Copies of one profile share their unlisted games, so the greatest total stands for them all.
  const estimates = unlisted.map(({ until, sums }) =>
    amountsOf(TOTALS, gamesBeyond(games, until), (sum, name) => sum + (sums[name] ?? 0)),
  );
  const totals = amountsOf(TOTALS, games, (sum, name) =>
    Math.max(sum, reached(name), ...estimates.map((estimate) => estimate[name])),
  );
  const { trivialGames, ...counters } = amountsOf(COUNTERS, games, (sum, name) =>
    Math.max(sum + (before[name] ?? 0), reached(name)),
  );
  const { streak, bestStreak, flagRun } = runsOf(baseline.runs, games);
  const profile = awardAchievements(
    {
      ...totals,
      ...counters,
      ...(trivialGames > 0 && { trivialGames }),
      xp: totals.xp + xpOfAchievements(achievements),
      streak,
      flagRun,
      // An award is never taken back, so none is given for a run that a game from elsewhere may yet break.
      bestStreak: reached('bestStreak'),
      bestFlagRun: reached('bestFlagRun'),
      largestCascade: reached('largestCascade'),
      builderField: reached('builderField'),
      ...(reached('furthestStop') > 0 && { furthestStop: reached('furthestStop') }),
      achievements,
      records,
      recent: games.slice(-RECENT_GAMES).map(listed),
      dailyTried: dailiesTried.at(-1) ?? null,
    },
    null,
  );
  return {
    ...profile,
    xp: Math.min(profile.xp, Number.MAX_SAFE_INTEGER),
    achievements: [...profile.achievements].sort(),
    bestStreak: Math.max(profile.bestStreak, bestStreak),
    bestFlagRun: Math.max(profile.bestFlagRun, flagRun),
  };
}

function runsOf({ date: since, streak, flagRun }: Baseline['runs'], games: readonly LoggedGame[]) {
  let bestStreak = streak;
  for (const { date, won, xp, counts } of games) {
    if (date <= since) continue;
    // Only a trivial win gives no XP.
    streak = won ? streak + Number(xp > 0) : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (counts && !counts.trivial)
      flagRun = counts.lastFlagRun + (counts.lastFlagRun === counts.flags ? flagRun : 0);
  }
  return { streak, bestStreak, flagRun };
}

function listed(game: LoggedGame): PastGame {
  const { id, date, level, size, mode, noGuess, grade, won, timeMs, xp, rankPoints } = game;
  return { id, date, level, size, mode, noGuess, ...(grade && { grade }), won, timeMs, xp, rankPoints };
}

/** The same, in place of a stored profile: it keeps that one's account, and the order of its awards and records. */
export function summaryOf(progress: Progress, stored: Profile): Profile {
  const { achievements, records, ...rest } = profileOf(progress);
  function ordered<Thing>(things: Thing[], like: Thing[], keyOf: (thing: Thing) => string): Thing[] {
    const places = new Map(like.map((thing, place) => [keyOf(thing), place] as const).reverse());
    const placeOf = (thing: Thing) => places.get(keyOf(thing)) ?? like.length;
    return [...things].sort((a, b) => placeOf(a) - placeOf(b));
  }
  return {
    ...stored,
    ...rest,
    achievements: ordered(achievements, stored.achievements, String),
    records: ordered(records, stored.records, categoryKey),
  };
}
