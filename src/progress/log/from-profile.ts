// A profile may know what the log does not: what was earned in mid-game, and all that a release without a log counted.
import type { Best, CategoryRecords, Profile } from '../profile';
import { mergeGames } from './merge';
import { type Baseline, EMPTY_BASELINE, type Progress } from './schema';
import { amountsOf, COUNTERS, gamesBeyond, TOTALS, xpOfAchievements } from './sums';

const withGamesXp = (profile: Profile) => ({
  ...profile,
  xp: Math.max(0, profile.xp - xpOfAchievements(profile.achievements)),
  trivialGames: profile.trivialGames ?? 0,
});

/** A release without grades takes a graded record for one of the plain field. */
function withoutMisplaced(records: CategoryRecords[], known: CategoryRecords[]): CategoryRecords[] {
  const graded = new Set(
    known.flatMap(({ grade, time, score }) => (grade ? [time?.gameId, score?.gameId] : [])),
  );
  const placed = (best: Best | null) => (best && graded.has(best.gameId) ? null : best);
  return records
    .map((each) => (each.grade ? each : { ...each, time: placed(each.time), score: placed(each.score) }))
    .filter(({ time, score }) => time ?? score);
}

/**
 * What a profile has reached. Its best runs are taken only if it `hasPlayed` since it was last derived: those of a
 * merged log depend on the games that are still to come from other devices.
 */
export function baselineOf(profile: Profile, known: Baseline, hasPlayed: boolean): Baseline {
  const { achievements, dailyTried, largestCascade, builderField, bestStreak, bestFlagRun } = profile;
  const own = withGamesXp(profile);
  const records = withoutMisplaced(profile.records, known.records);
  const highest = {
    ...amountsOf({ ...TOTALS, ...COUNTERS }, [], (_, name) => own[name]),
    ...(hasPlayed && { bestStreak, bestFlagRun }),
    largestCascade,
    builderField,
    ...(profile.furthestStop && { furthestStop: profile.furthestStop }),
  };
  return { ...EMPTY_BASELINE, highest, achievements, records, dailiesTried: dailyTried ? [dailyTried] : [] };
}

/** The same for a profile that has counted games without its `log`, besides all of that one's. */
export function migratedBaselineOf(profile: Profile, log: Progress): Baseline {
  const { recent, streak, flagRun } = profile;
  const own = withGamesXp(profile);
  const dates = recent.map(({ date }) => date);
  const until = Math.min(Number.MAX_SAFE_INTEGER, ...dates);
  const games = mergeGames(log.games, recent);
  const sums = amountsOf(TOTALS, gamesBeyond(games, until), (sum, name) => own[name] - sum);
  return {
    ...baselineOf(profile, log.baseline, true),
    before: amountsOf(COUNTERS, games, (sum, name) => own[name] - sum),
    unlisted: Object.values(sums).some((sum) => sum > 0) ? [{ until, sums }] : [],
    runs: { date: Math.max(0, ...dates), streak, flagRun },
  };
}
