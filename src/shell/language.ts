import { computed } from '@preact/signals';
import { LANGUAGE_NAMES, pickLanguage } from '../core/languages';
import { loadWords } from '../locales/load';
import { loadTypeface } from '../ui/typeface';
import { language, setLanguage } from '../ui/words';
import type { LoadPart } from './load-part';
import { browserSignal } from './page';
import type { PlayerSettings } from './settings';

/** Resolves once the first language's words are there, and from then on follows the setting. */
export async function followLanguage(settings: PlayerSettings, load: LoadPart): Promise<void> {
  const browserLanguages = browserSignal(window, 'languagechange', () => navigator.languages);
  const wanted = computed(() => {
    const chosen = settings.current.value.language;
    return chosen === 'auto' ? pickLanguage(browserLanguages.value) : chosen;
  });
  const first = wanted.peek();
  loadTypeface(`0${LANGUAGE_NAMES[first]}`);
  setLanguage(first, await loadWords(first));
  wanted.subscribe((next) => {
    if (next === language.peek()) return;
    void load(() => loadWords(next)).then((words) => next === wanted.peek() && setLanguage(next, words));
  });
}
