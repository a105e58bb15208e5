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

const russianPlurals = new Intl.PluralRules('ru');

/** A count with its noun: `en(2, 'mine')`. */
export const en = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** A count with its noun, given as for 1, 2 and 5: `ru(2, 'мина', 'мины', 'мин')`. */
export function ru(count: number, one: string, few: string, many: string): string {
  const form = russianPlurals.select(count);
  return `${count.toLocaleString('ru')} ${form === 'one' ? one : form === 'few' ? few : many}`;
}
