import type { AutoQuality } from './auto-quality';
import type { FrameCap } from './frame-cap';

/** What the loop drives. Times are seconds on the page's clock. */
export interface Animation {
  /** Whether anything can be drawn at all. */
  canDraw(): boolean;
  /** How long to leave between frames, in ms, when nothing has changed: Infinity for no frames. */
  interval(now: number): number;
  draw(now: number, seconds: number): void;
  /** A frame has thrown. No more come until the next `wake`. */
  fail(error: unknown): void;
}

/** The longest step that anything takes, so that a stall does not throw particles off the screen. */
const MAX_STEP = 0.25;

/** Asks for frames only while there is something to draw. */
export class Loop {
  /** Hears the interval of each drawn frame, in ms. */
  listener: ((ms: number) => void) | null = null;
  /** Hears of the frames that follow each other with no rest, while quality is automatic. */
  autoQuality: AutoQuality | null = null;
  private readonly waiting: (() => void)[] = [];
  private requested = false;
  private changed = false;
  private stopped = false;
  private interval = 0;
  /** When the last frame was drawn; negative after a rest. */
  private drawnAt = -1;
  /** When the last frame came, drawn or not, if it asked for the very next one; otherwise negative. */
  private backToBackAt = -1;

  constructor(
    private readonly animation: Animation,
    private readonly cap: FrameCap | null,
  ) {}

  /** Something has changed: draw at least once more. */
  wake(): void {
    this.changed = true;
    this.request();
  }

  /** Resolves once every change so far has been drawn, or never will be. */
  drawn(): Promise<void> {
    if (!this.changed || this.stopped) return Promise.resolve();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** The time until the next frame is not a frame's. */
  rest(): void {
    this.drawnAt = this.backToBackAt = -1;
  }

  /** For good. */
  stop(): void {
    this.stopped = true;
    this.endWaits();
  }

  private request(): void {
    if (this.requested || this.stopped) return;
    this.requested = this.animation.canDraw();
    if (this.requested) requestAnimationFrame(this.onRefresh);
    else this.rest();
  }

  private readonly onRefresh = (ms: number): void => {
    this.requested = false;
    if (this.stopped) return;
    try {
      if (this.cap?.isEarly(ms) && !this.autoQuality?.probing) this.request();
      else this.tick(ms);
    } catch (error) {
      this.rest();
      this.animation.fail(error);
    }
  };

  private tick(ms: number): void {
    const { animation, autoQuality } = this;
    if (this.backToBackAt < 0) {
      if (autoQuality?.probing) autoQuality.forget();
    } else if (autoQuality?.probing) autoQuality.undrawnFrame(ms - this.backToBackAt);
    else autoQuality?.frame(ms - this.backToBackAt);

    const now = ms / 1000;
    const elapsed = this.drawnAt < 0 ? 0 : ms - this.drawnAt;
    const due = this.changed || this.drawnAt < 0 || elapsed >= Math.min(100, this.interval);
    if (due && !autoQuality?.probing && animation.canDraw()) {
      this.drawnAt = ms;
      this.cap?.drew(ms);
      animation.draw(now, Math.min(MAX_STEP, elapsed / 1000));
      this.changed = false;
      if (elapsed > 0) this.listener?.(elapsed);
      this.endWaits();
    }
    this.interval = animation.interval(now);
    this.backToBackAt = this.interval === 0 ? ms : -1;
    if (this.changed || this.interval < Infinity) this.request();
    else this.rest();
  }

  private endWaits(): void {
    while (this.waiting.length > 0) this.waiting.shift()?.();
  }
}
