import type { Actions } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { SolverClient } from '../../shell/solver/client';
import { reviewActivity } from './activity';
import type { JudgeTurns } from './review-game';
import { WeakScreen } from './weak-screen';

export function createReviews(shell: Shell): Pick<Actions, 'reviewGame' | 'showWeakPatterns'> {
  // A worker of their own, so that no field or hint waits for a review.
  const solver = new SolverClient(shell.load);
  const judgeUntil =
    (signal: AbortSignal): JudgeTurns =>
    (turns) =>
      signal.aborted ? new Promise(() => {}) : solver.solve('reviewTurns', turns, signal);

  return {
    reviewGame(game) {
      shell.screens.closeAll();
      shell.activities.start((stage) => reviewActivity(shell, stage, game, judgeUntil));
    },
    showWeakPatterns: () => shell.screens.open(() => <WeakScreen judgeUntil={judgeUntil} />),
  };
}
