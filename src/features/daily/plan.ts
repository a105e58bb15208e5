import type { Grade } from '../../core/grades';
import { cellAt } from '../../core/grid';
import { PRESETS } from '../../core/levels';
import { DAILY_SEEDS_FROM, freshPlan, type Plan } from '../../formats/plan';
import { weekdayOf } from './days';

export function gradeOf(day: string): Grade {
  const weekday = weekdayOf(day);
  return weekday < 2 ? 'easy' : weekday < 5 ? 'tricky' : 'hard';
}

/** The seed comes from the date and the start is fixed, so everyone gets the same field with no server. */
export function dailyPlan(day: string): Plan {
  const field = PRESETS.amateur;
  return {
    ...freshPlan('classic', field, true, gradeOf(day)),
    seed: DAILY_SEEDS_FROM + Number(day.replaceAll('-', '')),
    start: cellAt(field, field.width / 2, field.height / 2),
    daily: day,
  };
}
