import { signal } from '@preact/signals';

export type Device = 'touch' | 'mouse' | 'keys';

/** What the player last used, so that instructions can name it. */
export const deviceInHand = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

addEventListener('pointerdown', ({ pointerType }) => {
  deviceInHand.value = pointerType === 'mouse' ? 'mouse' : 'touch';
});
// On the way down, as a screen keeps Escape to itself.
addEventListener(
  'keydown',
  () => {
    deviceInHand.value = 'keys';
  },
  true,
);
