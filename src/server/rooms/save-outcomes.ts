import type { MatchOutcome, RoomOptions } from '../../protocol/messages';
import { earnedPrizeOf } from '../../protocol/rewards';
import type { MatchStore } from '../data/match-store';
import { logFailure } from '../log';
import type { OnlineMatch } from './match';
import type { Seat } from './seat';

const RETRY_MS = [200, 1000, 3000, 8000];
const VOID_OUTCOME: MatchOutcome = { won: false, cause: 'void', own: false, timeMs: 0, coins: 0, points: 0 };

/**
 * Stores the verdicts that are new, and only then gives them to their seats. Null if there are none.
 * If the database stays away, nobody is promised what it does not hold: the game is void.
 */
export function saveOutcomes(
  matches: Pick<MatchStore, 'finish'>,
  options: RoomOptions,
  match: OnlineMatch,
  seats: Seat[],
) {
  const due = seats.flatMap((seat, index) => {
    const verdict = match.verdicts[index];
    if (!verdict || seat.outcome) return [];
    seat.outcome = 'saving';
    return [{ seat, userId: seat.player.id, outcome: { ...verdict, ...earnedPrizeOf(options, verdict) } }];
  });
  if (due.length === 0) return null;
  return succeeds(() => matches.finish(match.id, due)).then((isStored) => {
    for (const { seat, outcome } of due) seat.setOutcome(isStored ? outcome : VOID_OUTCOME);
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
