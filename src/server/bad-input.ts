/** The user's mistake, not ours: shown as one line, without a stack. */
export class BadInput extends Error {}

export function readInteger(option: string, text: string, min: number, max: number): number {
  const value = /^[-+]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new BadInput(`${option} must be a whole number from ${min} to ${max}, not "${text}"`);
}

/** The system's name for a failure, such as `ENOENT`. */
export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code ?? error);
