import { signal } from '@preact/signals';
import { DOUBLE_MS } from '../../input/moves';
import type { Directions } from './directions';

/** Longer than the pause within a double tap. */
export const CALM_MS = DOUBLE_MS + 50;

/** Decides when the cue shows. It goes at once, but comes or changes its place only when all has been calm. */
export class CueTiming {
  readonly cue = signal<Directions['cue'] | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPressed = false;

  /** `wanted` gives the cue that the view and the camera call for. */
  constructor(private readonly wanted: () => Directions['cue'] | null) {}

  /** The view, the camera or the HUD has changed. */
  onChange(): void {
    const shown = this.cue.peek();
    const next = shown && this.wanted();
    this.cue.value = next && { ...shown, angle: next.angle };
    this.wait();
  }

  /** Whether a finger or a mouse button is down anywhere. */
  setPressed(isPressed: boolean): void {
    this.isPressed = isPressed;
    this.wait();
  }

  private wait(): void {
    clearTimeout(this.timer);
    if (this.isPressed) return;
    this.timer = setTimeout(() => {
      this.cue.value = this.wanted();
    }, CALM_MS);
  }
}
