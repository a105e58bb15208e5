import { LANGUAGES, type Language } from '../core/languages';
import type { Formula, Scope } from './formula';

/** English stands in for a language that is missing, as one added after a run was saved is. */
export type InEachLanguage<Text> = Readonly<{ en: Text } & Partial<Record<Language, Text>>>;

/** It is only ever shown as text. */
export type PackText = InEachLanguage<string>;

/** Text with formulas among it. */
export type Template = InEachLanguage<readonly (string | Formula)[]>;

export const inEachLanguage = <Text>(textIn: (language: Language) => Text): InEachLanguage<Text> =>
  Object.fromEntries(LANGUAGES.map((language) => [language, textIn(language)])) as InEachLanguage<Text>;

export const fillTemplate = (template: Template, scope: Scope): PackText =>
  inEachLanguage((language) =>
    (template[language] ?? template.en)
      .map((part) => (typeof part === 'string' ? part : writePackNumber(part.value(scope), language)))
      .join(''),
  );

export function writePackNumber(value: number, language: Language): string {
  const text = String(Math.round(value * 100) / 100).replace('-', '−');
  return text.replace('.', () => (0.5).toLocaleString(language).charAt(1));
}
