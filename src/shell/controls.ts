import { computed, effect, signal } from '@preact/signals';
import type { Focus } from '../core/surface';
import type { Controls, Hold } from '../input/controls';
import { attachKeys, type Command } from '../input/keys';
import { mainMove } from '../input/moves';
import { attachPointer } from '../input/pointer';
import { activity } from './activities';
import { bus, shownView } from './bus';
import { camera, fieldElement, grid, isPictureLost, surface } from './display/open-display';
import { keepFocusInPlay } from './focus';
import { screens } from './screens';
import { settings, toggleMute, toggleProjection } from './settings';

const NO_FOCUS: Focus = { cell: null, pressed: [] };

const focus = signal(NO_FOCUS);
export const isPressing = computed(() => focus.value.pressed.length > 0);
export const cursor = computed(() => focus.value.cell);
/** Cells that stay pressed until a server has answered for them. */
export const awaited = signal<number[]>([]);
/** Set once, by `attachControls`. */
export let openMenu: () => void;
export const hold = signal<Hold | null>(null);
/** The flag switch. */
export const flagging = signal(false);

export function setFocus(next: Focus): void {
  const last = focus.peek();
  if (next.cell !== last.cell || next.pressed.join() !== last.pressed.join()) focus.value = next;
}

const controls: Controls = {
  get camera() {
    return camera;
  },
  view: () => shownView.peek(),
  settings: () => ({ ...settings.peek(), flagging: flagging.peek() }),
  send(move) {
    if (!isPictureLost.peek()) void activity.peek()?.send?.(move);
  },
  isFirstDigSafe: () => activity.peek()?.isFirstDigSafe?.() ?? false,
  resume() {
    if (!isPictureLost.peek()) activity.peek()?.resume?.();
  },
  cursor: () => focus.peek().cell,
  setFocus: (next) => setFocus(activity.peek()?.send ? next : NO_FOCUS),
  showHold(next) {
    hold.value = activity.peek()?.send ? next : null;
  },
};

/** Sends what the player does to the activity that has the landscape. */
export function attachControls(onMenu: () => void): void {
  openMenu = onMenu;
  const everywhere: Partial<Record<Command, () => void>> = {
    view: toggleProjection,
    mute: toggleMute,
    menu: openMenu,
    neighbours: () => grid.readNeighbours(),
  };
  const cancelGestures = attachPointer(fieldElement, controls);
  attachKeys(controls, {
    field: grid.element,
    intercept: (code, isRepeat) => activity.peek()?.intercept?.(code, isRepeat) ?? false,
    run: (command) => (activity.peek()?.commands?.[command] ?? everywhere[command])?.(),
  });
  keepFocusInPlay(grid.element);
  grid.onActivate((cell) => {
    setFocus({ cell, pressed: [] });
    if (shownView.peek().phase === 'paused') controls.resume();
    else controls.send(mainMove(shownView.peek(), cell, controls.settings()));
  });

  effect(() => {
    surface.setFocus({ ...focus.value, pressed: [...focus.value.pressed, ...awaited.value] });
    grid.select(focus.value.cell);
  });

  // A press that began on one field never lands on the next, and a cursor never outlives its grid.
  bus.on('scene', cancelGestures);
  screens.subscribe(cancelGestures);
  const shape = computed(() => `${shownView.value.width}x${shownView.value.height}`);
  shape.subscribe(() => setFocus(NO_FOCUS));
  activity.subscribe(() => setFocus(NO_FOCUS));

  document.addEventListener('visibilitychange', () => document.hidden && activity.peek()?.interrupt?.());
  isPictureLost.subscribe((lost) => lost && activity.peek()?.interrupt?.());
}
