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

const SEPARATORS = { en: { group: ',', point: '.' }, ru: { group: '\u00a0', point: ',' } };

/** Without `Intl`, whose first use holds a move up for several frames. */
export function numberIn(locale: Language, value: number, decimals?: number): string {
  const { group, point } = SEPARATORS[locale];
  const text = decimals === undefined ? String(Number(value.toFixed(3))) : value.toFixed(decimals);
  const [whole = '', ...fraction] = text.split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, group), ...fraction].join(point);
}

/** A count with its noun: `en(2, 'mine')`. */
export const en = (count: number, one: string, many = `${one}s`): string =>
  `${numberIn('en', count)} ${count === 1 ? one : many}`;

/** A count with its noun, given as for 1, 2 and 5: `ru(2, 'мина', 'мины', 'мин')`. */
export function ru(count: number, one: string, few: string, many: string): string {
  const size = Math.abs(count);
  const isPlain = Number.isInteger(size) && Math.floor(size / 10) % 10 !== 1;
  const last = isPlain ? size % 10 : 0;
  return `${numberIn('ru', count)} ${last === 1 ? one : last >= 2 && last <= 4 ? few : many}`;
}
