const FRAME_MS = 1000 / 60;
/** Keeps a 60 or 120 Hz display, whose times are a little uneven, from passing for a faster one. */
const TOLERANCE = 0.2;
const SAMPLES = 7;

const refreshesPerFrame = (refreshMs: number) => Math.max(1, Math.ceil(FRAME_MS / refreshMs - TOLERANCE));

/** The time between frames under the cap: a whole number of refreshes, so 45 a second at 90 Hz and 48 at 144. */
export const cappedPeriod = (refreshMs: number): number => refreshMs * refreshesPerFrame(refreshMs);

/** Holds a fast display to 60 evenly spaced frames a second at most. */
export class FrameCap {
  private readonly gaps = new Float32Array(SAMPLES).fill(FRAME_MS);
  private readonly sorted = new Float32Array(SAMPLES);
  private count = 0;
  private refreshedAt = -Infinity;
  private drawnAt = -Infinity;

  /** Hears of every refresh, and says whether it comes too soon after the last frame to be drawn. */
  isEarly(ms: number): boolean {
    this.gaps[this.count++ % SAMPLES] = Math.max(1, Math.min(FRAME_MS, ms - this.refreshedAt));
    this.refreshedAt = ms;
    const refreshMs = this.usualGap();
    return ms - this.drawnAt < cappedPeriod(refreshMs) - refreshMs / 2;
  }

  drew(ms: number): void {
    this.drawnAt = ms;
  }

  /** The mean of the gaps near the median: some browsers round times to the millisecond, and frames get missed. */
  private usualGap(): number {
    const { sorted } = this;
    sorted.set(this.gaps);
    const median = sorted.sort()[SAMPLES >> 1] as number;
    let sum = 0;
    let count = 0;
    for (let place = 0; place < SAMPLES; place++) {
      const gap = sorted[place] as number;
      if (Math.abs(gap - median) > 0.4 * median) continue;
      sum += gap;
      count++;
    }
    return sum / count;
  }
}
