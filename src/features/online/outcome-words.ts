import type { MatchOutcome } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import { words } from '../../ui/words';

export function outcomeTitle(outcome: MatchOutcome): string {
  const { titles } = words.value.room;
  if (outcome.won && countsOnline(outcome)) return titles.won;
  return outcome.own || countsOnline(outcome) ? titles.lost : titles.void;
}

export function outcomeCause({ cause, own, won, isSignedOut, team }: MatchOutcome): string {
  const text = words.value.room;
  if (cause === 'void') return text.void;
  const digger = team?.find(({ ending }) => ending === 'mine');
  if (cause === 'mine' && !own && digger) return text.dugMine(digger.nickname);
  // Co-op partners clear a field together, whoever digs last.
  const isOwn = own || (won && cause === 'cleared');
  return text.causes[isSignedOut ? 'signedOut' : cause][isOwn ? 0 : 1] as string;
}

/** For a player who was not there to see the end. */
export function awayText(outcome: MatchOutcome): string {
  const prize = outcome.coins > 0 ? ` +${words.value.lobby.prize(outcome)}.` : '';
  const title = outcomeTitle(outcome).replace(/!$/, '');
  return `${words.value.room.whileAway} ${title}. ${outcomeCause(outcome)}${prize}`;
}

/** Who did what, where there is no room for a table. */
export const teamText = ({ team = [] }: MatchOutcome): string =>
  team.map((player) => ` ${words.value.room.team.line(player)}`).join('');
