import type { Pen } from '../terrains/terrain';

/** Long work, which can pause at each `yield`. */
export type Steps<Product = void> = Generator<void, Product>;

/** How long a task goes on taking steps, in ms. */
const SLICE = 6;

/** A canvas only notes what is painted until it is read, which would leave all the work to one step. */
export const flushPen = (pen: Pen): void => void pen.getImageData(0, 0, 1, 1);

export function finish<Product>(steps: Steps<Product>): Product {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Takes steps for about so long, and at least one. True once they are all taken. */
export function takeSteps(steps: Steps, ms: number): boolean {
  const until = performance.now() + ms;
  while (!steps.next().done) if (performance.now() >= until) return false;
  return true;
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
      this.done ||= takeSteps(this.steps, SLICE);
    }
  }
}
