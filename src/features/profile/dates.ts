import { language } from '../../ui/words';

/** Making a format takes far longer than using it, and a list that scrolls needs many dates. */
const formats = new Map<string, Intl.DateTimeFormat>();

function format(ms: number, options: Intl.DateTimeFormatOptions): string {
  const key = language.value + Object.keys(options).join();
  const made = formats.get(key) ?? new Intl.DateTimeFormat(language.value, options);
  formats.set(key, made);
  return Number.isNaN(new Date(ms).getTime()) ? '—' : made.format(ms);
}

/** A day of another year is all figures, which takes no more room. */
export const formatDay = (ms: number): string =>
  new Date(ms).getFullYear() === new Date().getFullYear()
    ? format(ms, { day: 'numeric', month: 'short' })
    : format(ms, { day: 'numeric', month: 'numeric', year: '2-digit' });

export const formatHour = (ms: number): string => format(ms, { hour: 'numeric', minute: '2-digit' });
