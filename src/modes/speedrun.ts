import { classic, type FieldResult, type Mode } from './mode';

export const ATTEMPTS = 10;

export const speedrun: Mode = {
  ...classic,
  scored: false,
  restartLoses: true,
  fieldAfter: (first, results) => (results.length < ATTEMPTS ? first : null),
};

export function bestTime(results: readonly FieldResult[]): number | null {
  const times = results.filter(({ won }) => won).map(({ timeMs }) => timeMs);
  return times.length > 0 ? Math.min(...times) : null;
}
