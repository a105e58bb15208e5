import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Language } from '../locales';
import type { Words } from '../locales/en';

const shownLanguage = signal<Language>('en');
const shownWords = signal<Words>();

export const language: ReadonlySignal<Language> = shownLanguage;
/** The words of the language on show. Nothing is drawn before the first `setLanguage`. */
export const words = shownWords as ReadonlySignal<Words>;

export function setLanguage(next: Language, itsWords: Words): void {
  batch(() => {
    shownLanguage.value = next;
    shownWords.value = itsWords;
  });
}
