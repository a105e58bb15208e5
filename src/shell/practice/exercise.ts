import { type Signal, signal } from '@preact/signals';
import { apply } from '../../core/apply';
import { cellsDugBy } from '../../core/dug-cells';
import type { Game, Move } from '../../core/game';
import { viewOf } from '../../core/view';
import type { Miss } from '../../solver/judge';
import type { SolverClient } from '../solver/client';
import type { StageAccess } from '../stage-access';

export interface ExerciseListener {
  /** Is asked first, and may turn a move away. */
  takes(move: Move): boolean;
  onMiss?(): void;
  onMove?(): void;
}

/** A field on which only proven moves are made. Any other is a miss, and leaves the field as it was. */
export class Exercise {
  readonly game: Signal<Game>;
  /** The last move, if it had no proof. */
  readonly miss = signal<Miss | null>(null);
  private judged = Promise.resolve();
  private hasEnded = false;

  constructor(
    private readonly solver: Pick<SolverClient, 'solve'>,
    private readonly stage: Pick<StageAccess, 'showView'>,
    game: Game,
    private readonly listener: ExerciseListener,
  ) {
    this.game = signal(game);
  }

  /** Moves that come while one is being judged wait their turn. */
  send(move: Move): Promise<void> {
    this.judged = this.judged.then(() => this.judge(move));
    return this.judged;
  }

  /** A move that is still being judged then comes to nothing. */
  end(): void {
    this.hasEnded = true;
  }

  forgetMiss(): void {
    this.miss.value = null;
  }

  private async judge(move: Move): Promise<void> {
    const before = this.game.peek();
    const step = !this.hasEnded && this.listener.takes(move) && apply(before, move);
    if (!step) return;
    const isFlag = move.kind === 'mark' && move.mark === 'flag' && step.events.length > 0;
    const cells = isFlag ? [move.cell] : cellsDugBy(move, before, step.game);
    const miss =
      cells.length > 0 && before.phase === 'playing'
        ? await this.solver.solve('judge', {
            position: viewOf(before),
            cells,
            kind: isFlag ? 'mine' : 'safe',
          })
        : null;
    if (this.hasEnded) return;
    // A click that changes nothing leaves the last explanation to be read.
    if (miss || step.game.covers !== before.covers) this.miss.value = miss;
    if (miss) return this.listener.onMiss?.();
    this.stage.showView(viewOf(step.game), step.events);
    this.game.value = step.game;
    this.listener.onMove?.();
  }
}
