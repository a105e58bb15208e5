// A profile may know what the log does not: what was earned in mid-game, and all that a release without a log counted.
import type { LoggedGame } from '../logged-game';
import type { Profile } from '../profile';
import { mergeGames } from './merge';
import { type Baseline, EMPTY_BASELINE } from './schema';
import { amountsOf, COUNTERS, gamesBeyond, TOTALS, xpOfAchievements } from './sums';

const withGamesXp = (profile: Profile) => ({
  ...profile,
  xp: Math.max(0, profile.xp - xpOfAchievements(profile.achievements)),
  trivialGames: profile.trivialGames ?? 0,
});

/**
 * What a profile has reached. Its best runs are taken only if it `hasPlayed` since it was last derived: those of a
 * merged log depend on the games that are still to come from other devices.
 */
export function baselineOf(profile: Profile, hasPlayed: boolean): Baseline {
  const { achievements, records, dailyTried, largestCascade, builderField, bestStreak, bestFlagRun } =
    profile;
  const own = withGamesXp(profile);
  const highest = {
    ...amountsOf({ ...TOTALS, ...COUNTERS }, [], (_, name) => own[name]),
    ...(hasPlayed && { bestStreak, bestFlagRun }),
    largestCascade,
    builderField,
  };
  return { ...EMPTY_BASELINE, highest, achievements, records, dailiesTried: dailyTried ? [dailyTried] : [] };
}

/** The same for a profile that is not `isLogged`. `logged` are the games in the log that it has counted too. */
export function migratedBaselineOf(profile: Profile, logged: readonly LoggedGame[]): Baseline {
  const { recent, streak, flagRun } = profile;
  const own = withGamesXp(profile);
  const dates = recent.map(({ date }) => date);
  const until = Math.min(Number.MAX_SAFE_INTEGER, ...dates);
  const games = mergeGames(logged, recent);
  const sums = amountsOf(TOTALS, gamesBeyond(games, until), (sum, name) => own[name] - sum);
  return {
    ...baselineOf(profile, true),
    before: amountsOf(COUNTERS, games, (sum, name) => own[name] - sum),
    unlisted: Object.values(sums).some((sum) => sum > 0) ? [{ until, sums }] : [],
    runs: { date: Math.max(0, ...dates), streak, flagRun },
  };
}
