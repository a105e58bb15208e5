import { apply } from '../../core/apply';
import { cellsDugBy } from '../../core/dug-cells';
import { newGame } from '../../core/game';
import { PATTERN_IDS, type PatternId } from '../../core/patterns';
import type { GameRecord } from '../../core/record';
import { daylightViewOf } from '../../core/view';
import { longPausesOf } from '../../progress/pace';
import type { Turn, TurnVerdict } from '../../solver/game-review';

/** A move that is worth a look: a needless guess, or the one after a long pause. */
export interface Moment extends TurnVerdict {
  /** Its place in the record's log. */
  entry: number;
  /** 0 if no long pause came before it. */
  pauseMs: number;
}

export interface GameReview {
  /** The moves that dug a cell, less the first, by their verdicts. */
  counts: Record<TurnVerdict['verdict'], number>;
  moments: Moment[];
}

/** Judges some turns. If the review is cancelled, it never resolves. */
export type JudgeTurns = (turns: Turn[]) => Promise<TurnVerdict[]>;

const PAUSES_SHOWN = 3;
const TURNS_AT_ONCE = 16;

/** Every move that dug a cell or ended a long pause. At Night it takes all that moving the light would show. */
function* turnsOf(record: GameRecord): Generator<Turn & Pick<Moment, 'entry' | 'pauseMs'>> {
  const longest = longPausesOf(record)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, PAUSES_SHOWN);
  const pausesByEnd = new Map(longest.map(({ at, ms }) => [at + ms, ms]));
  let game = newGame(record.setup);
  for (const [entry, { at, action }] of record.log.entries()) {
    const before = game;
    game = apply(before, action)?.game ?? before;
    if (before.phase !== 'playing' || !('cell' in action) || action.kind === 'gift') continue;
    const dug = cellsDugBy(action, before, game);
    const pauseMs = pausesByEnd.get(at) ?? 0;
    pausesByEnd.delete(at);
    if (dug.length > 0 || pauseMs > 0)
      yield {
        position: daylightViewOf(before),
        cell: action.cell,
        dug,
        isAfterPause: pauseMs > 0,
        entry,
        pauseMs,
      };
  }
}

/** It works in small batches, and reports the share that is done before each. */
export async function reviewGame(
  record: GameRecord,
  judge: JudgeTurns,
  onProgress: (share: number) => void,
): Promise<GameReview> {
  const review: GameReview = { counts: { proven: 0, guess: 0, forced: 0, unknown: 0 }, moments: [] };
  const batch: (Turn & Pick<Moment, 'entry' | 'pauseMs'>)[] = [];
  async function judgeBatch(): Promise<void> {
    const turns = batch.splice(0);
    const verdicts = await judge(turns);
    for (const [place, { dug, entry, pauseMs }] of turns.entries()) {
      const verdict = verdicts[place] as TurnVerdict;
      if (dug.length > 0) review.counts[verdict.verdict]++;
      if (verdict.verdict === 'guess' || pauseMs > 0) review.moments.push({ ...verdict, entry, pauseMs });
    }
  }
  for (const turn of turnsOf(record)) {
    if (batch.push(turn) < TURNS_AT_ONCE) continue;
    onProgress(turn.entry / record.log.length);
    await judgeBatch();
  }
  await judgeBatch();
  return review;
}

/** The patterns of its moments, each once. A pause over a single number was spent looking for work, and is left out. */
export const missedPatterns = ({ moments }: GameReview): PatternId[] =>
  PATTERN_IDS.filter((id) =>
    moments.some(({ step, verdict }) => step?.pattern.id === id && (verdict === 'guess' || id !== 'single')),
  );
