import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { bus } from './bus';
import { activity, goHome, isHome } from './director';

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
 * Makes the browser's back button close a screen or leave a replay. One spare history entry stands
 * while there is something to go back from, so the history never fills with screens.
 */
export function followBackButton(): void {
  const SPARE = 'iso-mines';
  /** The address under the spare entry, while that entry is the current one. */
  let spareOver: string | null = null;
  let isRewinding = false;

  function balance(): void {
    if (isRewinding) return;
    const canGoBack = screens.value.length > 0 || !isHome();
    if (canGoBack && history.state !== SPARE) history.pushState(SPARE, '');
    isRewinding = !canGoBack && history.state === SPARE;
    spareOver = canGoBack ? location.href : null;
    if (isRewinding) history.back();
  }

  addEventListener('popstate', () => {
    // A new link in the address also arrives as `popstate`.
    const wentBack = location.href === spareOver;
    isRewinding = false;
    if (wentBack && screens.value.length > 0) closeScreen();
    else if (wentBack) goHome();
    setTimeout(balance);
  });
  if (history.state === SPARE) history.replaceState(null, '');
  for (const state of [screens, activity]) state.subscribe(() => void setTimeout(balance));
}
