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

/** `share` is how much of a full prize is due, from 0 to 1. */
export function earnedPrizeOf(options: RoomOptions, verdict: Verdict, share = 1): Prize {
  const { coins, points } = prizeOf(options);
  const due = verdict.won && countsOnline(verdict) ? share : 0;
  return { coins: Math.round(coins * due), points: Math.round(points * due) };
}
