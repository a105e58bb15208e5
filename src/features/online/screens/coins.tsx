import { Icon } from '../../../ui/icons';
import { formatNumber } from '../../../ui/numbers';
import { words } from '../../../ui/words';

export const Coins = ({ count, sign = '' }: { count: number; sign?: string }) => (
  <span class="coins">
    <Icon name="coin" />
    <span class="visually-hidden">{words.value.online.coins}: </span>
    {sign + formatNumber(count)}
  </span>
);
