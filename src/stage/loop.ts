import type { Governor } from './governor';

/** What the loop drives. Times are seconds on the page's clock. */
export interface Film {
  /** Whether anything can be drawn at all. */
  canDraw(): boolean;
  /** How long to leave between frames, in ms, when nothing has changed: Infinity for no frames. */
  interval(now: number): number;
  draw(now: number, seconds: number): void;
}

/** The longest step that anything takes, so that a stall does not throw particles off the screen. */
const MAX_STEP = 0.25;

/** Asks for frames only while there is something to draw. */
export class Loop {
  readonly listeners: ((ms: number) => void)[] = [];
  /** Hears of the frames that follow each other with no rest, while quality is automatic. */
  governor: Governor | null = null;
  private waiting: (() => void)[] = [];
  private requested = false;
  private changed = false;
  private interval = 0;
  /** When the last frame was drawn; negative after a rest. */
  private last = -1;
  /** When the last frame came, drawn or not, if it asked for the very next one; otherwise negative. */
  private beat = -1;

  constructor(private readonly film: Film) {}

  /** Something has changed: draw at least once more. */
  readonly wake = (): void => {
    this.changed = true;
    this.request();
  };

  /** Resolves once every change so far has been drawn. */
  drawn(): Promise<void> {
    if (!this.changed) return Promise.resolve();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private request(): void {
    if (this.requested) return;
    this.requested = this.film.canDraw();
    if (this.requested) requestAnimationFrame(this.tick);
    else this.rest();
  }

  /** The time until the next frame is not a frame's. */
  rest(): void {
    this.last = this.beat = -1;
  }

  private readonly tick = (ms: number): void => {
    const { film, listeners, governor } = this;
    this.requested = false;
    if (this.beat < 0) {
      if (governor?.probing) governor.forget();
    } else if (governor?.probing) governor.blank(ms - this.beat);
    else governor?.frame(ms - this.beat);

    const now = ms / 1000;
    const elapsed = this.last < 0 ? 0 : ms - this.last;
    const due = this.changed || this.last < 0 || elapsed >= Math.min(100, this.interval);
    if (due && !governor?.probing && film.canDraw()) {
      this.last = ms;
      film.draw(now, Math.min(MAX_STEP, elapsed / 1000));
      this.changed = false;
      if (elapsed > 0) for (let place = 0; place < listeners.length; place++) listeners[place]?.(elapsed);
      while (this.waiting.length > 0) this.waiting.shift()?.();
    }
    this.interval = film.interval(now);
    this.beat = this.interval === 0 ? ms : -1;
    if (this.changed || this.interval < Infinity) this.request();
    else this.rest();
  };
}
