import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { newGame, PLAIN_RULES } from '../core/game';
import type { Look } from '../core/surface';
import { TILE_LETTERS, viewOf } from '../core/view';
import { createPen } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { FieldPicture } from './field-picture';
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
  const picture = new FieldPicture(renderer, glyphSheet, LOOK);
  // Laid out as a larger viewport, so that weather and outlines keep their proportions.
  picture.camera.setViewport((420 * width) / height, 420);
  picture.camera.setInsets({ top: 50, right: 20, bottom: 20, left: 20 });
  const detail = height > 300 ? 0.5 : 0.25;
  const { gl } = renderer;
  const target = plainTarget(width, height);
  const image = new ImageData(width, height);
  try {
    const job = picture.prepare(terrain, detail);
    await Promise.all([job.run(), job.product.backdrop.painted]);
    picture.loadTerrain(terrain, detail);
    picture.beginScene(5);
    picture.show({ ...viewOf(game), tiles }, [], 0);
    picture.advance(0, 0, 0);
    picture.draw(target);

    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(image.data.buffer));
  } finally {
    picture.unloadTerrain();
    target.destroy();
  }
  const pen = createPen(width, height);
  pen.putImageData(image, 0, 0);
  const address = gl.isContextLost() ? null : pen.canvas.toDataURL('image/jpeg', 0.9);
  shrink(pen.canvas);
  return address;
}
