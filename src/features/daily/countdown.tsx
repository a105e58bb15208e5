import { formatClock } from '../../ui/numbers';
import { words } from '../../ui/words';
import { DAY_MS } from './days';
import { now } from './today';

/** The time to midnight UTC, under the words that fit whether today has been tried. */
export function Countdown({ isTried }: { isTried: boolean }) {
  const left = formatClock(Math.ceil((DAY_MS - (now.value % DAY_MS)) / 1000));
  return (
    <small class="daily-countdown" role="timer">
      {words.value.daily[isTried ? 'nextIn' : 'endsIn']} <b>{left}</b>
    </small>
  );
}
