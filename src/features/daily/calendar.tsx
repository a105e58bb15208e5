import { useState } from 'preact/hooks';
import { IconButton } from '../../ui/buttons';
import { Icon } from '../../ui/icons';
import { language, words } from '../../ui/words';
import { addDays, addMonths, daysOf, FIRST_DAY, formatDay, monthOf, weekdayOf, weekOf } from './days';
import type { DailyResults } from './results';

interface CalendarProps {
  today: string;
  chosen: string;
  results: DailyResults | null;
  onChoose: (day: string) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export function Calendar({ today, chosen, results, onChoose }: CalendarProps) {
  const text = words.value.daily;
  const [turnedTo, turnTo] = useState<string | null>(null);
  const month = turnedTo ?? monthOf(chosen);
  const days = daysOf(month);
  const first = `${month}-01`;
  const isOpen = (day: string) => day === today || (day >= FIRST_DAY && day < today);
  const format = (day: string, parts: Intl.DateTimeFormatOptions) => formatDay(day, language.value, parts);
  const tabStop = days.includes(chosen) ? chosen : days.find(isOpen);

  function choose(day: string): void {
    turnTo(null);
    onChoose(day);
  }

  function moveFocus(event: KeyboardEvent, from: string): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const day = addDays(from, step);
    if (!isOpen(day)) return;
    choose(day);
    // The day may be in another month, which is not drawn yet.
    setTimeout(() => document.querySelector<HTMLElement>(`[data-day="${day}"]`)?.focus());
  }

  function dayButton(day: string) {
    const result = results?.get(day);
    const state = result?.won ? 'won' : result ? 'lost' : result === null ? 'tried' : null;
    return (
      <button
        key={day}
        type="button"
        class={`day ${state ?? ''}`}
        style={day === first ? { gridColumn: weekdayOf(day) + 1 } : undefined}
        data-day={day}
        aria-label={format(day, { day: 'numeric', month: 'long' }) + (state ? `: ${text.states[state]}` : '')}
        aria-current={day === today ? 'date' : undefined}
        aria-pressed={day === chosen}
        tabIndex={day === tabStop ? 0 : -1}
        disabled={!isOpen(day)}
        onClick={() => choose(day)}
        onKeyDown={(event) => moveFocus(event, day)}
      >
        {Number(day.slice(8))}
        {state && state !== 'tried' && <Icon name={state === 'won' ? 'flag' : 'close'} />}
      </button>
    );
  }

  return (
    <div class="calendar" role="group" aria-label={text.calendar}>
      <div class="month" data-repeats>
        <IconButton
          icon="left"
          kind="quiet"
          label={text.earlier}
          disabled={first <= FIRST_DAY}
          onClick={() => turnTo(addMonths(month, -1))}
        />
        <b aria-live="polite">{`${format(first, { month: 'long' })} ${month.slice(0, 4)}`}</b>
        <IconButton
          icon="right"
          kind="quiet"
          label={text.later}
          disabled={month >= monthOf(today)}
          onClick={() => turnTo(addMonths(month, 1))}
        />
      </div>
      <div class="weeks">
        {weekOf(today).map((day) => (
          <small key={day} aria-hidden="true">
            {format(day, { weekday: 'short' })}
          </small>
        ))}
        {days.map(dayButton)}
      </div>
    </div>
  );
}
