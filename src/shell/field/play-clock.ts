/** The time that fields are played on. It stands still until the page takes input, so loading costs none. */
export class PlayClock {
  private startedAt: number | null = null;

  get ms(): number {
    return this.startedAt === null ? 0 : performance.now() - this.startedAt;
  }

  start(): void {
    this.startedAt ??= performance.now();
  }
}
