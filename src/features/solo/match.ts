import { isOver } from '../../core/game';
import { type Field, type LevelId, levelOf } from '../../core/levels';
import { randomSeed } from '../../core/random';
import type { GameRecord } from '../../core/record';
import { isCountedGame, type Summary } from '../../core/summary';
import type { View } from '../../core/view';
import type { Plan } from '../../formats/plan';
import type { Match, Snapshot } from '../../formats/saved-game';
import { MODES } from '../../modes';
import { type FieldResult, totalScore } from '../../modes/mode';
import { finalLines, scoreOf } from '../../modes/score';
import type { FinishedGame } from '../../progress/finished-game';

export const isPractice = (match: Match): boolean => match.practice || match.retry;
/** The one try that counts at a daily field, or at that of a given day. */
export const isDailyTry = (match: Match, day = match.plan.daily): boolean =>
  day !== null && match.plan.daily === day && !isPractice(match);
export const levelOfMatch = (match: Match): LevelId => levelOf(match.plan.field);

/** The field that follows a run's results; null once the run is over. */
export const fieldAfter = ({ mode, field }: Plan, results: readonly FieldResult[]): Field | null =>
  MODES[mode].fieldAfter(field, results);

/** Whether the mode has grown the field past the plan's. */
export const hasGrown = ({ plan }: Match, field: Field): boolean =>
  field.width !== plan.field.width ||
  field.height !== plan.field.height ||
  field.mineCount !== plan.field.mineCount;

export const fixedMines = (match: Match, field: Field): number[] | null =>
  hasGrown(match, field) ? null : match.plan.mines;

/** A run's seed gives each of its fields a seed of its own. A fixed layout is its own seed. */
export function seedOf({ plan, results }: Match): number {
  const seed = plan.seed ?? plan.mines?.reduce((sum, mine) => (Math.imul(sum, 31) + mine) >>> 0, 0);
  return seed === undefined ? randomSeed(Math.random) : seed + results.length * 2 ** 32;
}

export const newGameId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** An untouched field of a run that is not over. */
export function freshSnapshot(
  plan: Plan,
  results: FieldResult[],
  practice: boolean,
  scenery?: number,
): Snapshot {
  const { width, height, mineCount } = fieldAfter(plan, results) ?? plan.field;
  const record: GameRecord = { setup: { width, height, mineCount, rules: MODES[plan.mode].rules }, log: [] };
  // A seed also fixes the scenery; otherwise the two are unrelated.
  const seed = scenery ?? (plan.seed === null ? randomSeed(Math.random) : plan.seed >>> 0);
  const match = { plan, results, id: null, scenery: seed, noGuess: plan.noGuess, practice, retry: false };
  return { match, record, timeMs: 0, paused: false, camera: null };
}

export function resultOf(match: Match, summary: Summary): FieldResult {
  const score = MODES[match.plan.mode].scored ? scoreOf(finalLines(summary, levelOfMatch(match))) : 0;
  return { won: summary.won, timeMs: summary.timeMs, score, hinted: summary.tally.hints > 0 };
}

/** The run's results with this field's. */
export const resultsWith = (match: Match, summary: Summary): FieldResult[] =>
  match.retry ? match.results : [...match.results, resultOf(match, summary)];

/** Whether leaving would lose an unfinished game that counts, a run or the daily try. `ending` is null in play. */
export function isAtStake(
  match: Match,
  field: Pick<View, 'phase' | 'tally'>,
  ending: Summary | null,
): boolean {
  const results = ending ? resultsWith(match, ending) : match.results;
  const isMidRun = results.length > 0 && fieldAfter(match.plan, results) !== null;
  return isMidRun || (!isOver(field) && (isCountedGame(field) || isDailyTry(match)));
}

export function finishedGameOf(match: Match, id: string, summary: Summary, date: number): FinishedGame {
  const { mode, field } = match.plan;
  return {
    id,
    date,
    summary,
    mode,
    level: levelOfMatch(match),
    size: `${field.width}x${field.height}x${field.mineCount}`,
    noGuess: match.noGuess,
    ...(match.grade && { grade: match.grade }),
    score: MODES[mode].scored ? totalScore(resultsWith(match, summary)) : null,
    grown: MODES[mode].grows ? match.results.length : 0,
  };
}
