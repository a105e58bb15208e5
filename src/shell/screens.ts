import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { activity, goHome, isHome } from './activities';
import { bus } from './bus';

/** Open screens, the one in front last. */
export const screens = signal<ComponentType[]>([]);

export function openScreen(screen: ComponentType): void {
  activity.value?.interrupt?.();
  screens.value = [...screens.value, screen];
  bus.emit('cue', 'open');
}

export function closeScreen(): void {
  keepScreens(screens.value.length - 1);
}

export function closeAllScreens(): void {
  keepScreens(0);
}

function keepScreens(count: number): void {
  if (count < 0 || count >= screens.value.length) return;
  screens.value = screens.value.slice(0, count);
  if (count === 0) activity.value?.proceed?.();
  bus.emit('cue', 'close');
}

/**
 * Makes the browser's back button close a screen or leave a replay, through one spare history entry.
 * The entry stays when the last screen closes: taking it back would cancel a reload or link under way.
 */
export function followBackButton(): void {
  const SPARE = 'iso-mines';
  const BENEATH = 'iso-mines-beneath';

  function keepSpare(): void {
    if (history.state === SPARE || (screens.value.length === 0 && isHome())) return;
    history.replaceState(BENEATH, '');
    history.pushState(SPARE, '');
  }

  addEventListener('popstate', ({ state }) => {
    // A new link in the address arrives as `popstate` too, with no state.
    if (state === BENEATH) {
      if (screens.value.length > 0) closeScreen();
      else if (isHome()) history.back();
      else (activity.value?.back ?? goHome)();
    }
    setTimeout(keepSpare);
  });
  for (const state of [screens, activity]) state.subscribe(() => void setTimeout(keepSpare));
}
