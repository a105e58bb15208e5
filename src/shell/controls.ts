import { computed, effect } from '@preact/signals';
import type { Bus } from '../core/bus';
import { keysOf } from '../core/keys';
import type { Surface } from '../core/surface';
import type { Controls } from '../input/controls';
import { attachKeys, type Command } from '../input/keys';
import { mainMove } from '../input/moves';
import { attachPointer } from '../input/pointer';
import type { FieldGrid } from '../ui/field/grid';
import { boundKeys, readKeyboardLayout } from '../ui/key-names';
import { keepFocusInPlay } from './focus';
import { NO_FOCUS } from './input-state';
import { withLikedZoom } from './liked-zoom';
import type { Shell } from './shell';

/** Sends what the player does to the activity that has the stage. */
export function attachControls(shell: Shell, bus: Bus, surface: Surface, grid: FieldGrid): void {
  const { input, picture, settings, screens } = shell;
  const activity = shell.activities.current;
  const zoom = withLikedZoom(surface.camera, settings);
  const controls: Controls = {
    camera: zoom.camera,
    view: () => picture.view.peek(),
    shownAt: () => input.shownAt,
    settings: () => ({ ...settings.current.peek(), flagging: input.flagging.peek() }),
    send(move) {
      zoom.onMove();
      if (!picture.isLost.peek()) void activity.peek()?.send?.(move);
    },
    isFirstDigSafe: () => activity.peek()?.isFirstDigSafe?.() ?? false,
    resume() {
      if (!picture.isLost.peek()) activity.peek()?.resume?.();
    },
    cursor: () => input.cursor.peek(),
    setFocus: (next) => input.setFocus(activity.peek()?.send ? next : NO_FOCUS),
    showHold(next) {
      input.hold.value = activity.peek()?.send ? next : null;
    },
  };
  const everywhere: Partial<Record<Command, () => void>> = {
    view: () => settings.toggleProjection(),
    mute: () => settings.toggleMute(),
    menu: shell.openMenu,
    neighbours: () => grid.readNeighbours(),
    work() {
      const cell = shell.wayfinder.goToWork();
      if (cell !== null) controls.setFocus({ cell, pressed: [] });
    },
  };
  shell.wayfinder.start();
  const cancelGestures = attachPointer(grid.element.parentElement as HTMLElement, controls);
  attachKeys(controls, {
    field: grid.element,
    keys: () => boundKeys.peek(),
    intercept: (code, isRepeat) => activity.peek()?.intercept?.(code, isRepeat) ?? false,
    run: (command) => (activity.peek()?.commands?.[command] ?? everywhere[command])?.(),
  });
  const chosenKeys = computed(() => JSON.stringify(settings.current.value.keys));
  chosenKeys.subscribe(() => {
    boundKeys.value = keysOf(settings.current.peek().keys);
  });
  void readKeyboardLayout();
  keepFocusInPlay(grid.element, screens);
  grid.onActivate((cell) => {
    input.setFocus({ cell, pressed: [] });
    if (controls.view().phase === 'paused') controls.resume();
    else controls.send(mainMove(controls.view(), cell, controls.settings()));
  });

  effect(() => {
    const focus = input.focus.value;
    surface.setFocus({ ...focus, pressed: [...focus.pressed, ...input.pending.value] });
    grid.select(focus.cell);
  });
  effect(() => {
    grid.isSpeaking = activity.value?.send !== undefined;
  });

  // A press that began on one field never lands on the next, and a cursor never outlives its grid.
  bus.on('scene', cancelGestures);
  screens.opened.subscribe(cancelGestures);
  const shape = computed(() => `${picture.view.value.width}x${picture.view.value.height}`);
  for (const state of [shape, activity]) state.subscribe(() => input.setFocus(NO_FOCUS));

  for (const isUnseen of [shell.isPageHidden, picture.isLost])
    isUnseen.subscribe((isSo) => isSo && activity.peek()?.interrupt?.());
}
