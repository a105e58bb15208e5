import { classic } from './classic';
import type { FieldResult, Mode } from './mode';

const ATTEMPTS = 10;

export const speedrun: Mode<'clock'> = {
  ...classic,
  icon: 'clock',
  scored: false,
  restartLoses: true,
  attempts: ATTEMPTS,
  fieldAfter: (first, results) => (results.length < ATTEMPTS ? first : null),
};

/** As in the records, a time stands only if it was won with no hint. */
export const isValidTime = ({ won, hinted }: FieldResult): boolean => won && !hinted;

export function bestTime(results: readonly FieldResult[]): number | null {
  const times = results.filter(isValidTime).map(({ timeMs }) => timeMs);
  return times.length > 0 ? Math.min(...times) : null;
}
