/**
 * Notes a failure that the server outlives, on one line. Only an error's words and place are used: a
 * driver may hang its whole client on one, with the connection's settings.
 */
export function logFailure(error: unknown): void {
  console.error(`${new Date().toISOString()} iso-mines: ${wordsOf(error).replace(/[\p{Cc} ]+/gu, ' ')}`);
}

function wordsOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  const place = /^\s+(at .*)$/m.exec(stack ?? '')?.[1];
  const because = cause instanceof Error && `because ${cause.message}`;
  return [`${name}:`, message, code && `(${code})`, because, place].filter(Boolean).join(' ');
}
