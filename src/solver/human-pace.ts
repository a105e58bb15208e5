// Figures from recorded games by people. docs/online.md has the method, and a test derives them again.
import type { PresetId } from '../core/levels';
import type { Random } from '../core/random';

export const STRENGTHS = ['gentle', 'steady', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A player's mean time from one move to the next. */
export const MEAN_GAP_MS: Record<Strength, number> = { gentle: 1721, steady: 679, expert: 226 };
/** A gap grows as one plus the distance in cells, to this power. */
export const DISTANCE_POWER = 0.92;
/** What is left of a gap after the player's mean and the distance: the mean of each tenth of all gaps. */
export const GAP_FACTORS = [0.1, 0.15, 0.18, 0.23, 0.27, 0.31, 0.37, 0.44, 0.57, 1.37];
/** The same for the slowest fiftieth. */
export const PAUSE_FACTOR = 3.3;
/** Nobody's eyes travel further for longer: a longer way is timed as this one. */
const MAX_DISTANCE = 8;

/** How long the bot takes over a usual field, in its mean gaps. */
const GAPS_PER_FIELD: Record<PresetId, number> = { beginner: 22, amateur: 88, pro: 272, extreme: 520 };

/** To the nearest five seconds. */
export const usualSeconds = (level: PresetId, strength: Strength): number =>
  5 * Math.round((GAPS_PER_FIELD[level] * MEAN_GAP_MS[strength]) / 5000);

/** How long a person takes over a move. One that no single number gives away takes a pause for thought. */
export function gapMs(strength: Strength, distance: number, needsThought: boolean, random: Random): number {
  const travel = (1 + Math.min(distance, MAX_DISTANCE)) ** DISTANCE_POWER;
  const factor = GAP_FACTORS[Math.floor(random() * GAP_FACTORS.length)] as number;
  return Math.round(MEAN_GAP_MS[strength] * (travel * factor + (needsThought ? PAUSE_FACTOR : 0)));
}
