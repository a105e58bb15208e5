import { rankOf } from '../../../progress/ranks';
import { words } from '../../../ui/words';

interface NameProps {
  nickname: string;
  rankPoints: number;
  isYou?: boolean;
}

/** A nickname with its rank. */
export const Name = ({ nickname, rankPoints, isYou }: NameProps) => (
  <span class="name">
    <b>{nickname}</b>{' '}
    <small>
      {words.value.progress.ranks[rankOf(rankPoints).id]}
      {isYou && ` · ${words.value.lobby.you}`}
    </small>
  </span>
);

export const namesOf = (players: readonly { nickname: string }[]): string[] =>
  players.map(({ nickname }) => nickname);
