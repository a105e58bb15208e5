import type { Outcome, Terms } from '../../protocol/protocol';
import { payOf } from '../../protocol/rewards';
import type { Ledger } from '../data/ledger';
import { logFailure } from '../log';
import type { Match } from './match';
import type { Seat } from './seat';

const RETRY_MS = [200, 1000, 3000, 8000];
const UNSTORED: Outcome = { won: false, cause: 'void', own: false, timeMs: 0, coins: 0, points: 0 };

/**
 * Stores the verdicts that are new, and only then gives them to their seats. Null if there are none.
 * If the database stays away, nobody is promised what it does not hold: the game is void.
 */
export function settle(ledger: Pick<Ledger, 'settle'>, terms: Terms, match: Match, seats: Seat[]) {
  const due = seats.flatMap((seat, place) => {
    const verdict = match.verdicts[place];
    if (!verdict || seat.outcome) return [];
    seat.outcome = 'storing';
    return [{ seat, userId: seat.player.id, outcome: { ...verdict, ...payOf(terms, verdict) } }];
  });
  if (due.length === 0) return null;
  return succeeds(() => ledger.settle(match.id, due)).then((isStored) => {
    for (const { seat, outcome } of due) seat.award(isStored ? outcome : UNSTORED);
  });
}

async function succeeds(attempt: () => Promise<void>): Promise<boolean> {
  for (const pause of [0, ...RETRY_MS]) {
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      await attempt();
      return true;
    } catch (error) {
      logFailure(error);
    }
  }
  return false;
}
