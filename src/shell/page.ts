import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { followLastUsedDevice, lastUsedDevice } from '../ui/device';
import { followFullscreen } from '../ui/fullscreen';
import { measureInsets } from '../ui/insets';
import logo from '../ui/logo.svg';
import { language } from '../ui/words';
import type { Shell } from './shell';

/** A fact about the browser, read again at each such event. */
export function browserSignal<Value>(
  target: EventTarget,
  event: string,
  read: () => Value,
): ReadonlySignal<Value> {
  const state = signal(read());
  target.addEventListener(event, () => {
    state.value = read();
  });
  return state;
}

/** The browser draws a tab's icon on the page's own thread, so it should come after the first frame. */
export function showIcon(): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', logo);
}

/** Keeps the page itself in step with the settings and the device. */
export function setUpPage({ settings, cue }: Pick<Shell, 'settings' | 'cue'>): void {
  followLastUsedDevice();
  followFullscreen();
  addEventListener('resize', measureInsets);
  const page = document.documentElement;
  effect(() => {
    page.lang = language.value;
    page.dataset.device = lastUsedDevice.value;
    page.classList.toggle('reduced-motion', settings.graphics.value.reducedMotion);
    page.classList.toggle('contrast', settings.graphics.value.highContrast);
  });
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, input')) cue('tap');
  });
}
