import { dayAt } from './today';

export const DAY_MS = 86_400_000;
/** Daily field number 1. */
export const FIRST_DAY = '2026-01-01';

export const addDays = (day: string, count: number): string => dayAt(Date.parse(day) + count * DAY_MS);

/** On a clock that is set before the first day, every day is the first. */
export const numberOf = (day: string): number =>
  Math.max(0, Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS + 1;

/** From 0 for Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const weekOf = (day: string): string[] =>
  Array.from({ length: 7 }, (_, weekday) => addDays(day, weekday - weekdayOf(day)));

/** A month is the first seven letters of its days, as 2031-01. */
export const monthOf = (day: string): string => day.slice(0, 7);

export const addMonths = (month: string, count: number): string =>
  monthOf(addDays(`${month}-15`, count * 30));

export const daysOf = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter(
    (day) => monthOf(day) === month,
  );

/** Written as the day in UTC, wherever the player is. */
export const formatDay = (day: string, language: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
