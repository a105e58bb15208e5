import type { ComponentType } from 'preact';
import type { Screens } from '../../shell/screens';

/** Opens a screen, and resolves when it has closed in any way, the browser's back button included. */
export function showScreen(screens: Screens, screen: ComponentType): Promise<void> {
  screens.open(screen);
  return new Promise((resolve) => {
    const stop = screens.opened.subscribe((opened) => {
      if (opened.includes(screen)) return;
      stop();
      resolve();
    });
  });
}

/** Closes a screen with all that stand over it. It does nothing if the player has closed it meanwhile. */
export function closeScreen(screens: Screens, screen: ComponentType): void {
  while (screens.opened.peek().includes(screen)) screens.close();
}
