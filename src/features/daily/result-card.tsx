import './daily.css';
import type { GameFigures } from '../../progress/logged-game';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { words } from '../../ui/words';
import { Countdown } from './countdown';
import { numberOf } from './days';
import { streakUpTo } from './results';
import { DailyScreen } from './screen';
import { currentDay } from './today';
import { useResults } from './use-results';

/** On the result panel of a daily field. Practice has no `result`, and leads back to the calendar. */
export function ResultCard({ day, result }: { day: string; result: GameFigures | null }) {
  const { actions, screens } = useShell();
  const text = words.value.daily;
  const results = useResults();
  const streak = results && result ? streakUpTo(results, day) : 0;
  return (
    <div class="daily-result">
      <p>
        <b>
          {text.number(numberOf(day))}
          {streak > 1 && <span class="accent"> · {text.inARow(streak)}</span>}
        </b>
        {result && day === currentDay.value && <Countdown isTried />}
      </p>
      {result ? (
        <Button onClick={() => actions.shareDaily(day, result)}>{words.value.share.title}</Button>
      ) : (
        <Button onClick={() => screens.open(DailyScreen)}>{text.calendar}</Button>
      )}
    </div>
  );
}
