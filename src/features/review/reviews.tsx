import { readStored } from '../../formats/stored';
import type { ReviewedGame } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { SolverClient } from '../../shell/solver/client';
import { viewedGameFormat } from '../../shell/viewed-game';
import { reviewActivity } from './activity';
import type { JudgeTurns } from './review-game';
import { WeakScreen } from './weak-screen';

export function createReviews(shell: Shell) {
  // A worker of their own, so that no field or hint waits for a review.
  const solver = new SolverClient(shell.load);
  const judgeUntil =
    (signal: AbortSignal): JudgeTurns =>
    (turns) =>
      signal.aborted ? new Promise(() => {}) : solver.solve('reviewTurns', turns, signal);

  return {
    reviewGame(game: ReviewedGame): void {
      shell.screens.closeAll();
      shell.activities.start((stage) => reviewActivity(shell, stage, game, judgeUntil));
    },
    /** Goes back to the page that a reload took away. */
    resume(note: string): void {
      const viewed = readStored(viewedGameFormat('review'), note);
      if (!viewed.ok) return;
      const { place, ...game } = viewed.value;
      shell.activities.start((stage) => reviewActivity(shell, stage, game, judgeUntil, place));
    },
    showWeakPatterns: () => shell.screens.open(() => <WeakScreen judgeUntil={judgeUntil} />),
  };
}
