import { computed, type ReadonlySignal, signal } from '@preact/signals';

export type Language = 'en' | 'ru';

export const language = signal<Language>('en');

/** The first of the browser's languages that the game speaks. */
export function pickLanguage(wanted: readonly string[]): Language {
  const spoken = wanted
    .map((tag) => tag.toLowerCase().split('-')[0])
    .find((code) => code === 'en' || code === 'ru');
  return spoken ?? 'en';
}

/** One area's words. The Russian must have the shape of the English, so none can be forgotten. */
export function localized<Words>(en: Words, ru: NoInfer<Words>): ReadonlySignal<Words> {
  return computed(() => (language.value === 'ru' ? ru : en));
}

let russianPlurals: Intl.PluralRules | undefined;

/** Small whole numbers need no `Intl`, whose first use holds up the start, and each later one a move. */
export function numberIn(locale: string, value: number, decimals?: number): string {
  if (!decimals && Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** A count with its noun: `en(2, 'mine')`. */
export const en = (count: number, one: string, many = `${one}s`): string =>
  `${numberIn('en', count)} ${count === 1 ? one : many}`;

/** A count with its noun, given as for 1, 2 and 5: `ru(2, 'мина', 'мины', 'мин')`. */
export function ru(count: number, one: string, few: string, many: string): string {
  russianPlurals ??= new Intl.PluralRules('ru');
  const form = russianPlurals.select(count);
  return `${numberIn('ru', count)} ${form === 'one' ? one : form === 'few' ? few : many}`;
}
