/** Notes a failure that the server outlives. */
export function logFailure(error: unknown): void {
  console.error(`${new Date().toISOString()} iso-mines:`, error);
}
