/** A stopwatch that reads the time from `now`, in whole milliseconds. */
export class Clock {
  private startedAt: number | null = null;

  constructor(
    private readonly now: () => number,
    private elapsedBeforeStart = 0,
  ) {}

  get ms(): number {
    return this.elapsedBeforeStart + (this.startedAt === null ? 0 : Math.round(this.now() - this.startedAt));
  }

  start(): void {
    this.startedAt ??= this.now();
  }

  stop(at = this.ms): void {
    this.elapsedBeforeStart = at;
    this.startedAt = null;
  }
}
