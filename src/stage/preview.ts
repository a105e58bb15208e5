import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { newGame, PLAIN_RULES } from '../core/game';
import type { GraphicsOptions } from '../core/surface';
import { TILE_LETTERS, viewOf } from '../core/view';
import type { Terrain } from '../terrains/terrain';
import { shrink } from './gpu';
import { photograph } from './photograph';

const SAMPLE = ['....', '.F.F', '.221', '.100'];
export const GRAPHICS: GraphicsOptions = {
  projection: 'iso',
  quality: 'high',
  reducedMotion: false,
  shake: false,
  highContrast: false,
  battery: false,
  quietDigits: true,
};

/** A small field in a terrain, drawn off the screen with textures of its own, as a data URL. */
export async function drawPreview(
  renderer: WebGLRenderer,
  glyphSheet: TextureSource,
  terrain: Terrain,
  width: number,
  height: number,
): Promise<string | null> {
  const tiles = Uint8Array.from(SAMPLE.join(''), (letter) => TILE_LETTERS.indexOf(letter));
  const game = newGame({ width: 4, height: 4, mineCount: 3, rules: PLAIN_RULES });
  const subject = { terrain, view: { ...viewOf(game), tiles }, graphics: GRAPHICS, seed: 5 };
  const insets = { top: 50, right: 20, bottom: 20, left: 20 };
  const framing = { width, height, viewport: 420, insets, detail: height > 300 ? 0.5 : 0.25 };
  const canvas = await photograph(renderer, glyphSheet, subject, framing);
  if (!canvas) return null;
  const address = canvas.toDataURL('image/jpeg', 0.9);
  shrink(canvas);
  return address;
}
