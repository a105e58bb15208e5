import type { TextureSource } from 'pixi.js';
import type { Sprite } from '../terrains/terrain';
import { canvasTexture, useBitmap } from './gpu';
import { type Region, regionsOf } from './packing';
import type { SpriteSheet } from './sprite-sheet';
import { Job, type Steps } from './steps';

/** A sheet of sprites as a texture. */
export class Atlas {
  readonly texture: TextureSource;
  private readonly regions: Map<Sprite, Region>;
  /** Paints the sprites that are marked `later`. */
  private readonly rest: Job<null>;

  constructor(private readonly sheet: SpriteSheet) {
    this.regions = regionsOf(sheet.slots);
    this.rest = new Job(null, this.paintRest());
    this.texture = canvasTexture(sheet.pen.canvas, true).once('destroy', () => this.rest.cancel());
  }

  get isComplete(): boolean {
    return this.rest.done;
  }

  /** Takes a picture of the whole sheet, in place of painting it. */
  adopt(bitmap: ImageBitmap): void {
    this.sheet.skipPainting();
    useBitmap(this.texture, bitmap);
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
