import { REWARDS } from '../core/levels';
import type { Prize, RoomOptions, Verdict } from './messages';

export const EARLY_MS = 10_000;
const COINS = { duel: 10, coop: 5 };

export function prizeOf({ kind, level }: Pick<RoomOptions, 'kind' | 'level'>): Prize {
  return { coins: COINS[kind] * REWARDS[level].multiplier, points: REWARDS[level].rankPoints };
}

/** Digging a mine at once is as good as resigning, so only a cleared field makes a short game count. */
export function countsOnline({ cause, timeMs }: Verdict): boolean {
  return cause === 'cleared' || (cause !== 'void' && timeMs >= EARLY_MS);
}

export const earnedPrizeOf = (options: RoomOptions, verdict: Verdict): Prize =>
  verdict.won && countsOnline(verdict) ? prizeOf(options) : { coins: 0, points: 0 };
