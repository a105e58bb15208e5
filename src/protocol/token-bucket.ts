export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket: it allows a burst, and then a steady rate. */
export class TokenBucket {
  private tokens: number;
  private filledAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.tokens = rate.burst;
  }

  take(): boolean {
    const now = performance.now();
    const earned = ((now - this.filledAt) * this.rate.perSecond) / 1000;
    this.tokens = Math.min(this.rate.burst, this.tokens + earned);
    this.filledAt = now;
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }
}
