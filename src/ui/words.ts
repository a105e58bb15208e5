import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Language } from '../core/languages';
import type { AllWords } from '../locales/en';

const shownLanguage = signal<Language>('en');
const shownWords = signal<AllWords>();

export const language: ReadonlySignal<Language> = shownLanguage;
/** The words of the language on show. Nothing is drawn before the first `setLanguage`. */
export const words = shownWords as ReadonlySignal<AllWords>;

export function setLanguage(next: Language, itsWords: AllWords): void {
  batch(() => {
    shownLanguage.value = next;
    shownWords.value = itsWords;
  });
}
