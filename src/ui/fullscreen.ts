import { signal } from '@preact/signals';

/** False on an iPhone, where no button is shown. */
export const canFullscreen = (): boolean =>
  Boolean(document.fullscreenEnabled) && 'requestFullscreen' in document.documentElement;

export const isFullscreen = signal(false);

export function followFullscreen(): void {
  document.addEventListener('fullscreenchange', () => {
    isFullscreen.value = Boolean(document.fullscreenElement);
  });
}

/** A browser may refuse, as it does without a gesture; the game then stays in its window. */
export function setFullscreen(on: boolean): void {
  if (!canFullscreen() || on === Boolean(document.fullscreenElement)) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
