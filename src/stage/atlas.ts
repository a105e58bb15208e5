import type { TextureSource } from 'pixi.js';
import { seededRandom } from '../core/random';
import { at, createPen } from '../terrains/paint/pen';
import type { Pen, Sprite } from '../terrains/terrain';
import { canvasTexture } from './gpu';
import { pack, SHEET, type Slot } from './packing';
import { flushPen, Job, type Steps } from './steps';

/** Left, top, width and height, in shares of the sheet. */
export type Region = readonly [number, number, number, number];

/** Sprites, painted on one sheet. */
export class Atlas {
  readonly texture: TextureSource;
  private readonly regions = new Map<Sprite, Region>();
  private readonly pen: Pen;
  private readonly slots: Slot[];
  /** Paints the sprites that are marked `later`. */
  private readonly rest: Job<null>;

  constructor(sprites: readonly Sprite[], detail: number) {
    this.pen = createPen(SHEET * detail, SHEET * detail);
    this.pen.scale(detail, detail);
    this.slots = pack(sprites);
    this.rest = new Job(null, this.paintRest());
    this.texture = canvasTexture(this.pen.canvas, true).once('destroy', () => this.rest.cancel());
  }

  /** Paints all but the sprites that are marked `later`. */
  prepare(): Steps {
    return this.paintAll(false);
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
    yield* this.paintAll(true);
    if (this.slots.some(({ sprite }) => sprite.later)) this.texture.update();
  }

  private *paintAll(later: boolean): Steps {
    let count = 0;
    for (const [place, slot] of this.slots.entries()) {
      if ((slot.sprite.later === true) !== later) continue;
      this.paint(slot, place);
      if (++count % 4 === 0) yield flushPen(this.pen);
    }
  }

  private paint({ sprite, x, y, scale }: Slot, seed: number): void {
    const { pen } = this;
    const { width, above, below } = sprite;
    at(pen, x + (width * scale) / 2, y + above * scale, scale, () => {
      pen.beginPath();
      pen.rect(-width / 2, -above, width, above + below);
      pen.clip();
      sprite.paint(pen, seededRandom(seed));
    });
    this.regions.set(sprite, [
      x / SHEET,
      y / SHEET,
      (width * scale) / SHEET,
      ((above + below) * scale) / SHEET,
    ]);
  }
}
