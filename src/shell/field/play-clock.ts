/** The time that fields are played on. It stands still until the page takes input, so loading costs none. */

let startedAt: number | null = null;

export const playClockMs = (): number => (startedAt === null ? 0 : performance.now() - startedAt);

export function startPlayClock(): void {
  startedAt ??= performance.now();
}
