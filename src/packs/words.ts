import type { Formula, Scope } from './formula';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A text in each language. It is only ever shown as text. */
export type Words = Readonly<Record<Language, string>>;

/** Words with formulas among them. */
export type Template = Readonly<Record<Language, readonly (string | Formula)[]>>;

export function fill(template: Template, scope: Scope): Words {
  const write = (language: Language) =>
    template[language]
      .map((part) => (typeof part === 'string' ? part : writeNumber(part.value(scope), language)))
      .join('');
  return { en: write('en'), ru: write('ru') };
}

export function writeNumber(value: number, language: Language): string {
  return String(Math.round(value * 100) / 100)
    .replace('-', '−')
    .replace('.', language === 'ru' ? ',' : '.');
}
