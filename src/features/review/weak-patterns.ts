import * as v from 'valibot';
import { PATTERN_IDS, type PatternId } from '../../core/patterns';
import { RecordSchema } from '../../formats/record';
import type { GameLog } from '../../shell/storage/log/game-log';
import { type JudgeTurns, missedPatterns, reviewGame } from './review-game';

export interface WeakPatterns {
  /** How many games they were found in. */
  games: number;
  /** At most two, with the number of games in which each was missed, the greater first. */
  weakest: { id: PatternId; misses: number }[];
}

/** Older games say little of how one plays today. */
const LATEST_GAMES = 30;

/** Reviews those of the latest games that have not been, and notes in the log what it finds in each. */
export async function findWeakPatterns(
  log: Pick<GameLog, 'games' | 'recordIds' | 'recordOf' | 'addPatterns'>,
  judge: JudgeTurns,
  onProgress: (share: number) => void,
): Promise<WeakPatterns> {
  const latest = log.games
    .peek()
    .filter(({ id, patterns }) => patterns !== undefined || log.recordIds.peek().has(id))
    .slice(-LATEST_GAMES);
  const found: string[][] = [];
  for (const [place, { id, patterns }] of latest.entries()) {
    const record = patterns ? null : v.safeParse(RecordSchema, await log.recordOf(id));
    if (patterns) found.push(patterns);
    if (!record?.success) continue;
    const report = (share: number) => onProgress((place + share) / latest.length);
    report(0);
    const missed = missedPatterns(await reviewGame(record.output, judge, report));
    found.push(missed);
    await log.addPatterns(id, missed);
  }
  const weakest = PATTERN_IDS.map((id) => ({
    id,
    misses: found.filter((names) => names.includes(id)).length,
  }))
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.misses - a.misses)
    .slice(0, 2);
  return { games: found.length, weakest };
}
