import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { newGame, PLAIN_RULES } from '../core/game';
import type { Look } from '../core/surface';
import { TILE_LETTERS, viewOf } from '../core/view';
import { createPen } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { Diorama } from './diorama';
import { plainTarget, shrink } from './gpu';

const SAMPLE = ['....', '.F.F', '.221', '.100'];
const LOOK: Look = {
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
  const diorama = new Diorama(renderer, glyphSheet, LOOK);
  // Laid out as a larger viewport, so that weather and outlines keep their proportions.
  diorama.camera.setViewport((420 * width) / height, 420);
  diorama.camera.setInsets({ top: 50, right: 20, bottom: 20, left: 20 });
  const detail = height > 300 ? 0.5 : 0.25;
  const job = diorama.prepare(terrain, detail);
  await Promise.all([job.run(), job.product.backdrop.painted]);
  const target = plainTarget(width, height);
  diorama.loadTerrain(terrain, detail);
  diorama.cut(5);
  diorama.show({ ...viewOf(game), tiles }, [], 0);
  diorama.advance(0, 0, 0);
  diorama.draw(target);

  const { gl } = renderer;
  const image = new ImageData(width, height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(image.data.buffer));
  diorama.unloadTerrain();
  target.destroy();
  const pen = createPen(width, height);
  pen.putImageData(image, 0, 0);
  const address = gl.isContextLost() ? null : pen.canvas.toDataURL('image/jpeg', 0.9);
  shrink(pen.canvas);
  return address;
}
