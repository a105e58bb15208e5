/** Every language, by the name of its file in `src/locales`, with its own name for itself. */
export const LANGUAGE_NAMES = {
  en: 'English',
  ru: 'Русский',
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the browser's languages that the game speaks. */
export function pickLanguage(wanted: readonly string[]): Language {
  const codes = wanted.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
