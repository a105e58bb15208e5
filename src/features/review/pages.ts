import { computed, signal } from '@preact/signals';
import type { Game } from '../../core/game';
import { randomSeed } from '../../core/random';
import { fold } from '../../core/record';
import type { Overlay } from '../../core/surface';
import { Tile, viewOf } from '../../core/view';
import type { ReviewedGame } from '../../shell/feature';
import { Exercise } from '../../shell/practice/exercise';
import { overlayOfMiss } from '../../shell/practice/miss';
import type { SolverClient } from '../../shell/solver/client';
import type { StageAccess } from '../../shell/stage-access';
import type { GameReview, Moment } from './review-game';

export const SUMMARY = -1;

const inDaylight = (game: Game): Game => ({ ...game, rules: { ...game.rules, sight: null }, light: null });

function overlayOfMoment({ verdict, cell, safe, step }: Moment, { tiles }: { tiles: Uint8Array }): Overlay {
  const mines = [...(step?.mines ?? []), ...(step?.pattern.mines ?? []), ...(safe?.mines ?? [])];
  return {
    clues: step?.clues,
    shared: step?.pattern.shared,
    mines: mines.filter((mine) => tiles[mine] !== Tile.flag),
    safe: safe && [safe.cell],
    guess: verdict === 'proven' ? undefined : cell,
  };
}

/** Leafs through a review on the stage: its summary, each moment, and another try at one. */
export class ReviewPages {
  readonly review = signal<GameReview | null>(null);
  /** `SUMMARY`, or the number of a moment. */
  readonly page = signal(SUMMARY);
  readonly exercise = signal<Exercise | null>(null);
  readonly moment = computed(() => this.review.value?.moments[this.page.value]);
  /** The game just before the moment, or at its end. */
  readonly game = computed(() => fold(this.reviewed.recording, this.moment.value?.entry) as Game);
  /** Whether the try has opened a cell. */
  readonly isSolved = computed(
    () => (this.exercise.value?.game.value.safeLeft ?? Infinity) < this.game.value.safeLeft,
  );
  readonly overlay = computed((): Overlay => {
    const [moment, exercise] = [this.moment.value, this.exercise.value];
    if (exercise?.miss.value) return overlayOfMiss(exercise.miss.value);
    return moment && !exercise ? overlayOfMoment(moment, viewOf(inDaylight(this.game.value))) : {};
  });
  private readonly seed = randomSeed(Math.random);

  constructor(
    private readonly solver: Pick<SolverClient, 'solve'>,
    private readonly stage: StageAccess,
    private readonly reviewed: ReviewedGame,
  ) {}

  /** Past either end it comes to the summary. It ends a try. */
  show(page = this.page.peek()): void {
    this.exercise.peek()?.end();
    this.exercise.value = null;
    this.page.value = this.review.peek()?.moments[page] ? page : SUMMARY;
    this.stage.showScene({ terrain: this.reviewed.terrain, seed: this.seed, hour: 'noon', blend: false });
    this.stage.showView(viewOf(inDaylight(this.game.peek())));
    if (this.page.peek() === SUMMARY) this.stage.camera.fit();
  }

  turn(by: number): void {
    this.show(this.page.peek() + by);
  }

  tryAgain(): void {
    this.exercise.value = new Exercise(this.solver, this.stage, inDaylight(this.game.peek()), {
      takes: () => true,
    });
  }
}
