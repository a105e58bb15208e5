import './daily.css';
import { useState } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { formatNumber, formatTime } from '../../ui/numbers';
import { Screen } from '../../ui/screen';
import { Stats } from '../../ui/stats';
import { language, words } from '../../ui/words';
import { Calendar } from './calendar';
import { Countdown } from './countdown';
import { formatDay, numberOf } from './days';
import { dailyPlan, gradeOf } from './plan';
import { streaksOf } from './results';
import { currentDay } from './today';
import { useResults } from './use-results';

/** One day's field, which is today's until another is chosen in the calendar. */
export function DailyScreen() {
  const { actions, player } = useShell();
  const text = words.value.daily;
  const results = useResults();
  const today = currentDay.value;
  const [picked, pick] = useState<string | null>(null);
  const day = picked ?? today;
  const result = results?.get(day);
  const isTried = (player.profile.value.dailyTried ?? '') >= today || Boolean(results?.has(today));
  const counts = day === today && !isTried;
  const isUnfinished = actions.hasDailyTry(day);
  const streaks = results && streaksOf(results, today, !isTried || actions.hasDailyTry(today));
  const figure = (value?: number) => (value === undefined ? '–' : formatNumber(value));

  function status(): string {
    if (isUnfinished) return text.unfinished;
    if (result) return result.won ? text.wonIn(formatTime(result.timeMs)) : text.lost;
    if (counts) return text.fresh;
    return day === today || result === null ? text.spent : text.missed;
  }

  const footer = (
    <>
      <Button
        autofocus
        icon="play"
        kind={result ? '' : 'primary'}
        onClick={() => void actions.offerGame(dailyPlan(day), { practice: !counts })}
      >
        {isUnfinished ? words.value.menu.continue : counts ? text.play : text.practise}
      </Button>
      {result && (
        <Button icon="share" kind="primary" onClick={() => actions.shareDaily(day, result)}>
          {words.value.share.title}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={words.value.menu.daily} kind="daily" footer={footer}>
      <div class="stack">
        <div class="daily-card">
          <div class="space-between">
            <b class="number">{text.number(numberOf(day))}</b>
            <b class={`daily-grade ${gradeOf(day)}`}>{words.value.hud.grades[gradeOf(day)]}</b>
          </div>
          <small>{formatDay(day, language.value, { weekday: 'long', day: 'numeric', month: 'long' })}</small>
          <p class={result?.won ? 'accent' : ''} role="status">
            {status()}
          </p>
          <Countdown isTried={isTried} />
        </div>
        <Stats
          items={[
            [text.streak, figure(streaks?.current)],
            [text.bestStreak, figure(streaks?.best)],
            [text.wins, figure(streaks?.wins)],
          ]}
        />
      </div>
      <Calendar
        today={today}
        chosen={day}
        results={results}
        onChoose={(next) => pick(next === today ? null : next)}
      />
    </Screen>
  );
}
