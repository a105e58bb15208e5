/**
 * Logs a failure that the server survives, on one line. Only an error's message and location are used: a
 * driver may attach its whole client to an error, with the connection's settings.
 */
export function logFailure(error: unknown): void {
  console.error(`${new Date().toISOString()} iso-mines: ${describe(error).replace(/[\p{Cc} ]+/gu, ' ')}`);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  const location = /^\s+(at .*)$/m.exec(stack ?? '')?.[1];
  const because = cause instanceof Error && `because ${cause.message}`;
  return [`${name}:`, message, code && `(${code})`, because, location].filter(Boolean).join(' ');
}
