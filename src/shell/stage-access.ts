import type { Emitter } from 'nanoevents';
import type { BusTopics, Scene } from '../core/bus';
import type { GameEvent } from '../core/events';
import { drawHour, type Hour } from '../core/hours';
import type { Camera, Focus, Overlay, Shot } from '../core/surface';
import type { View } from '../core/view';
import { relayCamera } from './display/camera-relay';
import type { Display } from './display/display';
import type { InputState } from './input-state';
import type { PlayerSettings } from './settings';

/** All that an activity may do to the stage. Once the activity has left, none of it does anything. */
export interface StageAccess {
  camera: Camera;
  /** Ends passing effects and clears the overlay. A view must follow at once. Without an hour, its seed draws one. */
  showScene(scene: Scene): void;
  showView(view: View, events?: readonly GameEvent[]): void;
  /** Whole seconds until a cell opens by itself; null when none is coming. */
  showCountdown(seconds: number | null): void;
  setOverlay(overlay: Overlay): void;
  /** Outlines a cell on a field that the player does not play. */
  setFocus(focus: Focus): void;
  /** Cells that stay pressed until a server has answered for them. */
  setPending(cells: number[]): void;
  /** The showcase's slow camera drift. */
  setDrift(on: boolean): void;
  /** The showcase's slow changes of light and of camera. Without a shot, the camera shows the whole field. */
  glideToHour(hour: Hour, seconds: number): void;
  sweepTo(shot: Shot | null, seconds: number): void;
  /** Draws every frame, whatever the battery setting says, and reports each one's interval in ms. */
  measureFrames(listener: (ms: number) => void): void;
}

export type GrantAccess = () => { access: StageAccess; revoke: () => void };

interface Dependencies {
  bus: Emitter<BusTopics>;
  display: Display;
  input: InputState;
  settings: PlayerSettings;
  /** As the activity begins, so that a game which is counted meanwhile does not change its hour. */
  gamesPlayed: number;
}

/** A camera that can be read and not moved. */
function fixedCamera(camera: Camera): Camera {
  const nothing = () => {};
  const moves = { panBy: nothing, fling: nothing, zoomBy: nothing, zoomTo: nothing, reveal: nothing };
  return { ...camera, ...moves, fit: nothing, setInsets: nothing, restore: nothing, stop: () => false };
}

export function grantStageAccess({
  bus,
  display,
  input,
  settings,
  gamesPlayed,
}: Dependencies): ReturnType<GrantAccess> {
  let isGranted = true;
  let countdown: number | null = null;
  let isMeasuring = false;
  const whileGranted =
    <Values extends unknown[]>(call: (...values: Values) => unknown) =>
    (...values: Values): void => {
      if (isGranted) call(...values);
    };

  const access: StageAccess = {
    camera: relayCamera(() => (isGranted ? display.camera : fixedCamera(display.camera))),
    showScene: whileGranted((scene) =>
      bus.emit('scene', { hour: drawHour(scene.seed, gamesPlayed), ...scene }),
    ),
    showView: whileGranted((view, events = []) => bus.emit('view', view, events)),
    showCountdown: whileGranted((seconds) => {
      if (seconds !== countdown) bus.emit('countdown', seconds);
      countdown = seconds;
    }),
    setOverlay: whileGranted((overlay) => display.setOverlay(overlay)),
    setFocus: whileGranted((focus) => display.setFocus(focus)),
    setPending: whileGranted((cells) => {
      if (cells.join() !== input.pending.peek().join()) input.pending.value = cells;
    }),
    setDrift: whileGranted((on) => display.setDrift(on)),
    glideToHour: whileGranted((hour, seconds) => display.glideToHour(hour, seconds)),
    sweepTo: whileGranted((shot, seconds) => display.sweepTo(shot, seconds)),
    measureFrames: whileGranted((listener) => {
      isMeasuring = true;
      display.setGraphics({ ...settings.graphics.peek(), battery: false });
      display.setFrameListener(listener);
    }),
  };

  function revoke(): void {
    access.showCountdown(null);
    access.setPending([]);
    access.setFocus({ cell: null, pressed: [] });
    access.setDrift(false);
    isGranted = false;
    if (!isMeasuring) return;
    display.setFrameListener(null);
    display.setGraphics(settings.graphics.peek());
  }
  return { access, revoke };
}
