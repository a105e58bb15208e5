import { effect, signal } from '@preact/signals';
import { clamp } from '../core/clamp';
import type { Camera, Surface } from '../core/surface';
import { createStage, type Stage } from '../stage/stage';
import { FieldGrid } from '../ui/field/grid';
import { PlainSurface } from '../ui/field/plain-surface';
import { insets } from '../ui/insets';
import { bus } from './bus';
import { look } from './settings';

export const fieldElement = document.getElementById('field') as HTMLElement;
export const grid = new FieldGrid(fieldElement, bus);

export const isPictureLost = signal(false);

/** Null where there is no WebGL. These three are set once, by `openDisplay`. */
export let stage: Stage | null;
/** Whatever shows the field. */
export let surface: Surface;
export let camera: Camera;

export async function openDisplay(): Promise<void> {
  stage = await createStage(document.getElementById('stage') as HTMLElement, bus, look.peek());
  surface = stage ?? new PlainSurface(grid, bus);
  camera = surface.camera;
  stage?.onContextChange((lost) => {
    isPictureLost.value = lost;
  });
  bus.on('scene', () => surface.setOverlay({}));
  effect(() => surface.setLook(look.value));
  effect(() => camera.setInsets(insets.value));
}

const COMFORTABLE_TILE_PX = 56;

/** Brings a cell to where it can be read, without moving a field that is readable whole. */
export function lookAt(cell: number): void {
  const { tileWidth, fitted } = camera.save();
  if (!fitted || tileWidth < COMFORTABLE_TILE_PX / 2)
    camera.zoomTo(cell, Math.max(tileWidth, COMFORTABLE_TILE_PX));
}

/** A cell's place from the left of the screen, −1, to its right, 1. */
export const panOf = (cell: number): number => clamp((2 * camera.locate(cell).x) / innerWidth - 1, -1, 1);

const previews = new Map<string, Promise<string | null>>();

/** A small picture of a terrain, drawn once. */
export function previewOf(terrain: string): Promise<string | null> {
  const preview = previews.get(terrain) ?? stage?.preview(terrain, 400, 260) ?? Promise.resolve(null);
  previews.set(terrain, preview);
  return preview;
}
