import { cellAt } from '../../core/grid';
import { PRESETS } from '../../core/levels';
import { freshPlan, type Plan } from '../../formats/plan';
import { weekdayOf } from './days';

/** Above any seed of a link, which has at most 15 digits, so that no link rehearses a daily field. */
const SEED_BASE = 2 ** 52;

export function gradeOf(day: string) {
  const weekday = weekdayOf(day);
  return weekday < 2 ? 'easy' : weekday < 5 ? 'tricky' : 'hard';
}

/** The seed comes from the date and the start is fixed, so everyone gets the same field with no server. */
export function dailyPlan(day: string): Plan {
  const field = PRESETS.amateur;
  return {
    ...freshPlan('classic', field, true),
    seed: SEED_BASE + Number(day.replaceAll('-', '')),
    start: cellAt(field, field.width / 2, field.height / 2),
    daily: day,
  };
}
