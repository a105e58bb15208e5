import type { Pen } from '../terrains/terrain';

/** Long work, which can pause at each `yield`. */
export type Steps = Generator<void, void>;

/** How long a task goes on taking steps, in ms. */
const SLICE = 6;

/** A canvas only notes what is painted until it is read, which would leave all the work to one step. */
export const flushPen = (pen: Pen): void => void pen.getImageData(0, 0, 1, 1);

export function finish(steps: Steps): void {
  while (!steps.next().done);
}

/** Makes something a few steps to a task, so that frames and input come between them, or else at once. */
export class Job<Product> {
  done = false;
  private running: Promise<void> | null = null;

  constructor(
    readonly product: Product,
    private readonly steps: Steps,
  ) {}

  /** Resolves when it is done or cancelled. */
  run(): Promise<void> {
    this.running ??= this.work();
    return this.running;
  }

  finish(): Product {
    finish(this.steps);
    this.done = true;
    return this.product;
  }

  cancel(): void {
    this.steps.return();
  }

  private async work(): Promise<void> {
    while (!this.done) {
      await new Promise((resolve) => setTimeout(resolve));
      const until = performance.now() + SLICE;
      while (!this.done && performance.now() < until) this.done = this.steps.next().done === true;
    }
  }
}
