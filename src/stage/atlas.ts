import type { TextureSource } from 'pixi.js';
import type { Sprite } from '../terrains/terrain';
import { canvasTexture } from './gpu';
import { SHEET } from './packing';
import type { SpriteSheet } from './sprite-sheet';
import { Job, type Steps } from './steps';

/** Left, top, width and height, in shares of the sheet. */
export type Region = readonly [number, number, number, number];

/** A sheet of sprites as a texture. */
export class Atlas {
  readonly texture: TextureSource;
  private readonly regions = new Map<Sprite, Region>();
  /** Paints the sprites that are marked `later`. */
  private readonly rest: Job<null>;

  constructor(private readonly sheet: SpriteSheet) {
    for (const { sprite, x, y, scale } of sheet.slots) {
      const { width, above, below } = sprite;
      this.regions.set(sprite, [
        x / SHEET,
        y / SHEET,
        (width * scale) / SHEET,
        ((above + below) * scale) / SHEET,
      ]);
    }
    this.rest = new Job(null, this.paintRest());
    this.texture = canvasTexture(sheet.pen.canvas, true).once('destroy', () => this.rest.cancel());
  }

  get isComplete(): boolean {
    return this.rest.done;
  }

  /** Paints all but the sprites that are marked `later`. */
  prepare(): Steps {
    return this.sheet.paintAll(false);
  }

  /** Paints the others between frames. */
  complete(): Promise<void> {
    return this.rest.run();
  }

  /** A sprite that is still to be painted is painted at once. */
  regionOf(sprite: Sprite): Region {
    if (sprite.later && !this.rest.done) this.rest.finish();
    const region = this.regions.get(sprite);
    if (!region) throw new Error('A sprite is missing from the atlas');
    return region;
  }

  private *paintRest(): Steps {
    if (this.sheet.isWhole) return;
    yield* this.sheet.paintAll(true);
    this.texture.update();
  }
}
