// On the site, a worker paints the first terrain and the digits while the rest of the game is still on its way.
// The page's own script starts it, and calls both halves: see scripts/build/head-script.js.

import { createPen } from '../terrains/paint/pen';
import type { Pen, Sprite, Terrain } from '../terrains/terrain';
import { openCanvasEarly } from './context';
import { createGlyphPen, paintGlyphs } from './glyph-sheet';
import { type KeptPlace, keepPictures, readsCanvasTruly } from './kept-pictures';
import { type Region, regionsOf, spritesOf } from './packing';
import { SpriteSheet } from './sprite-sheet';
import { SHEET_NAMES, type SheetName, stampsOn } from './stamps';
import { finish } from './steps';

export interface Painted {
  detail: number;
  sprites: ImageBitmap;
  glyphs: ImageBitmap;
  stamps: Record<SheetName, Float32Array>;
}

export type PaintedTerrain = Painted & { terrain: Terrain };

/** How long the stage waits for a worker that neither answers nor fails, in ms. */
const MAX_WAIT_MS = 2000;

let expected: Promise<PaintedTerrain | null> | null = null;

const canvasOf = ({ canvas }: Pen) => canvas as unknown as OffscreenCanvas;

/** The worker's half. It keeps the pictures and ends when the page says so, as its end can hold up the page for a frame. */
export async function paintAndPost(terrain: Terrain, detail: number, place: KeptPlace): Promise<void> {
  const sheet = new SpriteSheet(spritesOf(terrain), detail);
  for (const later of [false, true]) finish(sheet.paintAll(later));
  const glyphPen = createGlyphPen();
  paintGlyphs(glyphPen);
  const regions = regionsOf(sheet.slots);
  const regionOf = (sprite: Sprite) => regions.get(sprite) as Region;
  const stamps = Object.fromEntries(
    SHEET_NAMES.map((name) => [name, stampsOn(terrain, name, regionOf)]),
  ) as Painted['stamps'];
  const painted = { detail, stamps, sprites: canvasOf(sheet.pen), glyphs: canvasOf(glyphPen) };
  const [sprites, glyphs] = await Promise.all([
    createImageBitmap(painted.sprites),
    createImageBitmap(painted.glyphs),
  ]);
  postMessage({ ...painted, sprites, glyphs }, { transfer: [sprites, glyphs] });
  await new Promise((resolve) => addEventListener('message', resolve));
  if (readsCanvasTruly(createPen(8, 8))) await keepPictures(place, painted).catch(() => {});
  self.close();
}

/** The page's half. There is no answer if the worker fails. */
export function expectPainted(terrain: Terrain, answer: Promise<Painted | undefined>): void {
  expected = answer.then((painted) => (painted ? { ...painted, terrain } : null));
  openCanvasEarly();
}

/** For the first stage alone, as its textures will free the pictures. Null where no worker is painting. */
export function takePainted(): Promise<PaintedTerrain | null> | null {
  const answer = expected;
  expected = null;
  return (
    answer && Promise.race([answer, new Promise<null>((resolve) => setTimeout(resolve, MAX_WAIT_MS, null))])
  );
}
