import { type ReadonlySignal, signal } from '@preact/signals';
import type { Bus } from '../../core/bus';
import { newGame, PLAIN_RULES } from '../../core/game';
import type { Hour } from '../../core/hours';
import { PRESETS } from '../../core/levels';
import type { Camera } from '../../core/surface';
import { type View, viewOf } from '../../core/view';
import type { Stage } from '../../stage/types';
import type { Display } from './display';

/** What anyone may know of the picture. Changing it takes a `StageAccess`. */
export interface Picture {
  /** The view on show, whoever has the stage. */
  view: ReadonlySignal<View>;
  /** The scene's own hour, which a chosen one outranks. */
  hour: ReadonlySignal<Hour | undefined>;
  /** What moves it is for the player's own controls: the fit button, the minimap and the cue. */
  camera: Omit<Camera, 'setInsets'>;
  /** True while the field cannot be seen. */
  isLost: ReadonlySignal<boolean>;
  /** Drawing off the screen. Null on the plain grid. */
  stage: ReadonlySignal<Pick<
    Stage,
    | 'prepare'
    | 'drawRivalField'
    | 'releaseRivalField'
    | 'photograph'
    | 'drawIsland'
    | 'releaseIslands'
    | 'info'
  > | null>;
  /** A small picture of a terrain, drawn once. One that could not be drawn is tried again when next asked for. */
  previewOf: (terrain: string) => Promise<string | null>;
}

export function createPicture(display: Display, bus: Bus): Picture {
  const view = signal(viewOf(newGame({ ...PRESETS.beginner, rules: PLAIN_RULES })));
  bus.on('view', (next) => {
    view.value = next;
  });
  const hour = signal<Hour | undefined>(undefined);
  bus.on('scene', (scene) => {
    hour.value = scene.hour;
  });
  const previews = new Map<string, Promise<string | null>>();

  async function previewOf(terrain: string): Promise<string | null> {
    const preview = previews.get(terrain) ?? display.stage.peek()?.preview(terrain, 400, 260);
    if (!preview) return null;
    previews.set(terrain, preview);
    if ((await preview) === null) previews.delete(terrain);
    return preview;
  }
  return { view, hour, previewOf, camera: display.camera, isLost: display.isLost, stage: display.stage };
}
