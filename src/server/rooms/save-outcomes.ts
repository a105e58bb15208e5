import type { MatchStore } from '../data/match-store';
import type { OnlineMatch } from './match';
import { retry } from './retry';
import type { Seat } from './seat';

/** How long a room holds an outcome that the database will not take. */
export const SAVE_MS = 10 * 60_000;

/**
 * Stores the verdicts that are new, and then gives each seat what the database holds, which is `void` if
 * another process stored that first. Null if there are none. It rejects, with nobody told anything, if the
 * database stays away: the last attempt may have been stored.
 */
export function saveOutcomes(
  matches: Pick<MatchStore, 'finish'>,
  match: OnlineMatch,
  seats: Seat[],
): Promise<void> | null {
  const due = seats.flatMap((seat) => {
    const { part } = seat;
    const outcome = part && !seat.outcome && match.outcomeOf(part);
    if (!outcome) return [];
    seat.outcome = 'saving';
    return [{ seat, userId: seat.player.id, outcome, work: match.isShared ? part : undefined }];
  });
  if (due.length === 0) return null;
  const deadline = performance.now() + SAVE_MS;
  const saved = retry(
    () => matches.finish(match.id, due),
    () => performance.now() < deadline,
  );
  return saved.then((stored) => {
    // A deleted account has no row.
    for (const { seat, userId, outcome } of due) seat.setOutcome(stored.get(userId) ?? outcome);
  });
}
