import { effect, type ReadonlySignal } from '@preact/signals';
import { clamp } from '../../core/clamp';
import type { Camera, Surface } from '../../core/surface';
import { HIGH_CONTRAST, lookOf } from '../../terrains/load-look';
import { FieldGrid } from '../../ui/field/grid';
import { PlainSurface } from '../../ui/field/plain-surface';
import { insets } from '../../ui/insets';
import { words } from '../../ui/words';
import { bus } from '../bus';
import { notify, withdraw } from '../messages';
import { look } from '../settings';
import { createDisplay, type Display, type DisplayNotice } from './display';

/** The page's display and its parts, set once by `openDisplay`. */
export let display: Display;
export let surface: Surface;
export let camera: Camera;
export let isPictureLost: ReadonlySignal<boolean>;
export let fieldElement: HTMLElement;
export let grid: FieldGrid;

/** The terrain that the first scene is expected to name is fetched beside the stage, and begun at once. */
export async function openDisplay(expectedTerrain: string): Promise<void> {
  fieldElement = document.getElementById('field') as HTMLElement;
  grid = new FieldGrid(fieldElement, bus);
  let lastNotice: DisplayNotice | null = null;
  display = await createDisplay({
    bus,
    look: look.peek(),
    async loadStage() {
      const { createStage } = await import('../../stage/stage');
      return (...parts) => createStage(document.getElementById('stage') as HTMLElement, ...parts);
    },
    loadTerrain: (id, { highContrast }) =>
      lookOf(highContrast ? HIGH_CONTRAST : (id ?? expectedTerrain)).load(),
    createPlain: (relay) => new PlainSurface(grid, relay),
    notify(notice) {
      if (lastNotice) withdraw(words.value.field[lastNotice]);
      if (notice) notify(() => words.value.field[notice]);
      lastNotice = notice;
    },
  });
  display.stage.peek()?.prepare(expectedTerrain);
  surface = display;
  camera = display.camera;
  isPictureLost = display.isLost;
  effect(() => display.setLook(look.value));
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

/** A small picture of a terrain, drawn once. One that could not be drawn is tried again when next asked for. */
export async function previewOf(terrain: string): Promise<string | null> {
  const preview = previews.get(terrain) ?? display.stage.peek()?.preview(terrain, 400, 260);
  if (!preview) return null;
  previews.set(terrain, preview);
  if ((await preview) === null) previews.delete(terrain);
  return preview;
}
