import { effect, signal } from '@preact/signals';
import { pickLanguage } from '../locales';
import { loadWords } from '../locales/load';
import { deviceInHand } from '../ui/device';
import logo from '../ui/logo.svg';
import { setLanguage } from '../ui/words';
import { activity } from './activities';
import { bus } from './bus';
import { grid } from './display/open-display';
import { look, settings } from './settings';

/** Keeps the page itself in step with the settings and with what is shown. */
export function setUpPage(): void {
  const browserLanguages = signal(navigator.languages);
  addEventListener('languagechange', () => {
    browserLanguages.value = navigator.languages;
  });
  document.querySelector('link[rel=icon]')?.setAttribute('href', logo);
  const page = document.documentElement;
  effect(() => {
    const chosen = settings.value.language;
    const language = chosen === 'auto' ? pickLanguage(browserLanguages.value) : chosen;
    void loadWords(language).then((words) => setLanguage(language, words));
    page.lang = language;
    page.classList.toggle('calm', look.value.reducedMotion);
    page.classList.toggle('contrast', look.value.highContrast);
  });
  effect(() => {
    page.dataset.device = deviceInHand.value;
  });
  effect(() => {
    grid.isSpeaking = activity.value?.send !== undefined;
  });
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, input')) bus.emit('cue', 'tap');
  });
}
