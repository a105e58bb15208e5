import { signal } from '@preact/signals';

export type Device = 'touch' | 'mouse' | 'keys';

/** What the player last used, so that instructions can name it. */
export const lastUsedDevice = signal<Device>('mouse');

export function followLastUsedDevice(): void {
  const note = (device: Device) => {
    lastUsedDevice.value = device;
  };
  note(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  addEventListener('pointerdown', ({ pointerType }) => note(pointerType === 'mouse' ? 'mouse' : 'touch'));
  // On the way down, as a screen keeps Escape to itself.
  addEventListener('keydown', () => note('keys'), true);
}

/** Whether keys, and not a finger or a mouse, gave the focus to this element. */
export function hasKeyFocus(element: Element): boolean {
  if (CSS.supports('selector(:focus-visible)')) return element.matches(':focus-visible');
  return element === document.activeElement && lastUsedDevice.peek() === 'keys';
}

/** Desktop Chrome has the method too, but no motor. */
export const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

/** iPhones and iPads mute Web Audio in silent mode, and a page cannot tell. An iPad calls itself a Mac. */
export const hasSilentMode = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
