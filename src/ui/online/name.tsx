import { rankOf } from '../../progress/ranks';
import { progressText } from '../text/progress';
import { lobbyText } from './text/lobby';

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
      {progressText.value.ranks[rankOf(rankPoints).id]}
      {isYou && ` · ${lobbyText.value.you}`}
    </small>
  </span>
);
