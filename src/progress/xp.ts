import { type LevelId, REWARDS } from '../core/levels';
import { isTrivial, type Summary } from '../core/summary';

export function xpFor(summary: Summary, level: LevelId): number {
  if (isTrivial(level, summary)) return 0;
  if (!summary.won) return Math.round(20 * summary.opened);
  const { multiplier, parSeconds } = REWARDS[level];
  const { placements, timeMs } = summary;
  const time = Math.round(30 * Math.max(0, 1 - timeMs / 1000 / parSeconds));
  const right = placements.filter((placement) => placement.right).length;
  const accuracy = placements.length === 0 ? 20 : Math.round((20 * right) / placements.length);
  return 20 + 20 * multiplier + time + accuracy;
}

export const rankPointsFor = (summary: Summary, level: LevelId): number =>
  summary.won && !isTrivial(level, summary) ? REWARDS[level].rankPoints : 0;

/** The XP at which a level begins: the sum of 100 + 50 (n − 1) over the levels before it. */
export const xpAtLevel = (level: number): number => 25 * (level - 1) * (level + 2);

/** The inverse of `xpAtLevel`. */
export const playerLevel = (xp: number): number => Math.floor((Math.sqrt(225 + 4 * xp) - 5) / 10);
