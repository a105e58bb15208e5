import { clamp } from './clamp';

/** A chance in whole percent. Only a certainty reads as 0 or 100. */
export function percentOf(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? clamp(percent, 1, 99) : percent;
}
