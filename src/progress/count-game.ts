import type { GameEvent } from '../core/events';
import type { Tally } from '../core/game';
import { type FlagPlacement, isTrivial } from '../core/summary';
import { MODES } from '../modes';
import { awardAchievements } from './achievements';
import type { FinishedGame } from './finished-game';
import { pastGameOf } from './logged-game';
import { type Best, type CategoryRecords, hasCounted, type Profile, sameCategory } from './profile';

export const RECENT_GAMES = 100;

/** What is earned in the middle of a game. Flags wait for its end, as they would give the mines away. */
export function countMove(
  profile: Profile,
  before: Tally,
  after: Tally,
  events: readonly GameEvent[],
): Profile {
  const counted = {
    ...profile,
    cellsDug: profile.cellsDug + after.dug - before.dug,
    largestCascade: Math.max(profile.largestCascade, after.largestCascade),
    lanterns: profile.lanterns + events.filter(({ type }) => type === 'lantern').length,
  };
  return awardAchievements(counted, null);
}

/** Counts a game, once however often it is handed in. */
export function countGame(profile: Profile, finished: FinishedGame): Profile {
  const { id, level, summary } = finished;
  if (hasCounted(profile, id)) return profile;
  const past = pastGameOf(finished);
  const { won, xp, rankPoints } = past;
  const counted = {
    ...profile,
    xp: profile.xp + xp,
    rankPoints: profile.rankPoints + rankPoints,
    games: profile.games + 1,
    wins: profile.wins + Number(won),
    streak: won ? profile.streak : 0,
    records: withRecords(profile.records, finished),
    recent: [...profile.recent, past].slice(-RECENT_GAMES),
  };
  if (isTrivial(level, summary)) return { ...counted, trivialGames: (profile.trivialGames ?? 0) + 1 };
  return awardAchievements(withAchievementCounters(counted, finished), finished);
}

/** A field too short to count as a game can still end a run, whose score stands. */
export function countRunScore(profile: Profile, finished: FinishedGame): Profile {
  return finished.grown > 0 ? { ...profile, records: withRecords(profile.records, finished) } : profile;
}

function withAchievementCounters(
  profile: Profile,
  { mode, grown, summary: { won, placements } }: FinishedGame,
): Profile {
  const streak = profile.streak + Number(won);
  const reached = MODES[mode].grows ? grown + (won ? 2 : 1) : 0;
  return {
    ...profile,
    ...flagRuns(profile, placements),
    streak,
    bestStreak: Math.max(profile.bestStreak, streak),
    flags: profile.flags + placements.length,
    builderField: Math.max(profile.builderField, reached),
  };
}

function flagRuns({ flagRun, bestFlagRun }: Profile, placements: FlagPlacement[]) {
  for (const { right } of placements) {
    flagRun = right ? flagRun + 1 : 0;
    bestFlagRun = Math.max(bestFlagRun, flagRun);
  }
  return { flagRun, bestFlagRun };
}

function withRecords(all: CategoryRecords[], finished: FinishedGame): CategoryRecords[] {
  const { id, date, level, size, mode, noGuess, grade, summary, score, grown } = finished;
  // A Builder run ends in a loss, and its score still stands.
  if (!summary.won && grown === 0) return all;
  const old = all.find((records) => sameCategory(records, finished));
  const records: CategoryRecords = {
    level,
    size,
    mode,
    noGuess,
    ...(grade && { grade }),
    time: old?.time ?? null,
    score: old?.score ?? null,
  };
  const best = (value: number): Best => ({ value, date, gameId: id });

  const isValidTime = summary.won && grown === 0 && summary.tally.hints === 0;
  if (isValidTime && summary.timeMs < (records.time?.value ?? Infinity))
    records.time = { ...best(summary.timeMs), ...(records.time && { beat: records.time.value }) };
  if (score !== null && score > (records.score?.value ?? -1)) records.score = best(score);
  return records.time || records.score ? [...all.filter((other) => other !== old), records] : all;
}
