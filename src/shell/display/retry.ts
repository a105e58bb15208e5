const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

/** Tries something again at growing intervals, until it works. */
export class Retry {
  private waitMs = FIRST_WAIT_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly attempt: () => Promise<unknown>,
    private readonly onSuccess: () => void,
  ) {}

  /** Whether it has failed since it last worked. */
  get isFailing(): boolean {
    return this.waitMs > FIRST_WAIT_MS;
  }

  schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.tryNow(), this.waitMs);
    this.waitMs = Math.min(2 * this.waitMs, LONGEST_WAIT_MS);
  }

  /** Says whether it worked. */
  async tryNow(): Promise<boolean> {
    clearTimeout(this.timer);
    try {
      await this.attempt();
    } catch {
      this.schedule();
      return false;
    }
    this.waitMs = FIRST_WAIT_MS;
    this.onSuccess();
    return true;
  }
}
