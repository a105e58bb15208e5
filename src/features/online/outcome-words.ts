import type { MatchOutcome } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import { words } from '../../ui/words';

export function outcomeTitle(outcome: MatchOutcome): string {
  const { titles } = words.value.room;
  if (outcome.won) return titles.won;
  return outcome.own || countsOnline(outcome) ? titles.lost : titles.void;
}

export function outcomeCause({ cause, own, won }: MatchOutcome): string {
  const text = words.value.room;
  if (cause === 'void') return text.void;
  // Co-op partners clear a field together, whoever digs last.
  const isOwn = own || (won && cause === 'cleared');
  return text.causes[cause][isOwn ? 0 : 1] as string;
}

/** For a player who was not there to see the end. */
export function awayText(outcome: MatchOutcome): string {
  const prize = outcome.coins > 0 ? ` +${words.value.lobby.prize(outcome)}.` : '';
  const title = outcomeTitle(outcome).replace(/!$/, '');
  return `${words.value.room.whileAway} ${title}. ${outcomeCause(outcome)}${prize}`;
}
