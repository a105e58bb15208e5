import { rankOf } from '../../../progress/ranks';
import type { Strength } from '../../../solver/human-pace';
import { words } from '../../../ui/words';

interface NameProps {
  nickname: string;
  rankPoints: number;
  isYou?: boolean;
  isGuest?: boolean;
  /** The bot has a strength in place of a rank. */
  bot?: Strength;
}

/** A nickname with its rank. */
export const Name = ({ nickname, rankPoints, isYou, isGuest, bot }: NameProps) => (
  <span class="name">
    <b>{nickname}</b>{' '}
    <small>
      {bot ? words.value.bot.strengths[bot] : words.value.progress.ranks[rankOf(rankPoints).id]}
      {isGuest && ` · ${words.value.guest.label}`}
      {isYou && nickname !== words.value.bot.you && ` · ${words.value.match.you}`}
    </small>
  </span>
);

export const namesOf = (players: readonly { nickname: string }[]): string[] =>
  players.map(({ nickname }) => nickname);
