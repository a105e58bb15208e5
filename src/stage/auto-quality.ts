import { clamp } from '../core/clamp';

/** Faster displays are content with 60 frames a second. */
const BEST_MS = 1000 / 60;
/** Frames are judged a window at a time: at least this long, and this many. */
const WINDOW_MS = 1000;
const WINDOW_FRAMES = 8;
/** Against the display's period: the mean frame that is too slow, and the one that may have time to spare. */
const SLOW = 1.3;
const SMOOTH = 1.08;
/** The most frames left undrawn to learn the display's period. */
const UNDRAWN_FRAMES = 5;
/** Smooth windows before a step up. Each one that has to be taken back makes the next wait longer. */
const WINDOWS_TO_RISE = 8;
const BACKOFF = 4;
/** A step up has held once it has lasted this many windows. */
const WINDOWS_TO_HOLD = 30;

/**
 * Chooses a level of quality from frame times alone; it starts at 0, and a greater one is cheaper. A slow device and a display capped at
 * 30 Hz give the same times, so before a step down it leaves a few frames undrawn: only a cap stays slow.
 */
export class AutoQuality {
  level = 0;
  private period = BEST_MS;
  private readonly times = new Float32Array(256);
  private count = 0;
  private span = 0;
  private mean = 0;
  private slowWindows = 0;
  private smoothWindows = 0;
  private windowsToRise = WINDOWS_TO_RISE;
  private sinceRise = WINDOWS_TO_HOLD;
  private undrawnLeft = 0;
  private quickestUndrawn = Infinity;

  /**
   * `framePeriod` gives the time between frames that the loop aims at, from the display's own period.
   * A `highest` level below 0 is reached only at full speed, and not by keeping up with a capped display.
   */
  constructor(
    private readonly lowest: number,
    private readonly framePeriod = (refreshMs: number) => refreshMs,
    private readonly highest = 0,
  ) {}

  /** While true, frames are to be left undrawn, and given to `undrawnFrame`. */
  get probing(): boolean {
    return this.undrawnLeft > 0;
  }

  /** The time between two frames that were drawn with no rest between them. */
  frame(ms: number): void {
    this.times[this.count++] = ms;
    this.span += ms;
    if (this.count === this.times.length || (this.span >= WINDOW_MS && this.count >= WINDOW_FRAMES)) {
      // Without the slowest fifth, so that a stall says nothing.
      const kept = this.times
        .subarray(0, this.count)
        .sort()
        .subarray(0, 0.8 * this.count);
      this.mean = kept.reduce((sum, time) => sum + time, 0) / kept.length;
      this.count = this.span = 0;
      this.judge();
    }
  }

  /** The time that a frame took in which nothing was drawn. */
  undrawnFrame(ms: number): void {
    this.quickestUndrawn = Math.min(this.quickestUndrawn, ms);
    if (--this.undrawnLeft > 0 && !this.isFullSpeed(ms)) return;
    // No display is slower than 30 Hz, so anything more is the device's own backlog.
    this.period = clamp(this.framePeriod(this.quickestUndrawn), BEST_MS, 2 * BEST_MS);
    this.forget();
    if (this.mean <= this.period * SLOW) return;
    this.level++;
    if (this.sinceRise < WINDOWS_TO_HOLD) this.windowsToRise *= BACKOFF;
    this.sinceRise = WINDOWS_TO_HOLD;
  }

  /** The frames so far say nothing of the next ones: the page was hidden, or a terrain was baked. */
  forget(): void {
    this.count = this.span = this.slowWindows = this.undrawnLeft = 0;
  }

  private isFullSpeed(refreshMs: number): boolean {
    return this.framePeriod(refreshMs) <= BEST_MS * SMOOTH;
  }

  private judge(): void {
    // A cap has been lifted.
    if (this.mean * SLOW < this.period) this.period = BEST_MS;
    this.sinceRise++;
    this.slowWindows = this.mean > this.period * SLOW ? this.slowWindows + 1 : 0;
    this.smoothWindows = this.mean < this.period * SMOOTH ? this.smoothWindows + 1 : 0;
    if (this.slowWindows >= 2 && this.level < this.lowest) {
      this.undrawnLeft = UNDRAWN_FRAMES;
      this.quickestUndrawn = Infinity;
    } else if (
      this.smoothWindows >= this.windowsToRise &&
      this.level > (this.mean < BEST_MS * SMOOTH ? this.highest : 0)
    ) {
      this.level--;
      this.smoothWindows = this.sinceRise = 0;
    }
  }
}
