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

  constructor(
    sprites: readonly Sprite[],
    private readonly detail: number,
  ) {
    this.pen = createPen(SHEET * detail, SHEET * detail);
    this.slots = pack(sprites);
    this.rest = new Job(null, this.paintRest());
    this.texture = canvasTexture(this.pen.canvas, true).once('destroy', () => this.rest.cancel());
  }

  get isComplete(): boolean {
    return this.rest.done;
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
    const { pen, detail } = this;
    const { width, above, below } = sprite;
    // On whole pixels, since a clip with soft edges slows every stroke inside it.
    const [left, top] = [Math.floor(x * detail), Math.floor(y * detail)];
    const [right, bottom] = [x + width * scale, y + (above + below) * scale].map((edge) =>
      Math.ceil(edge * detail),
    ) as [number, number];
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.scale(detail, detail);
    at(pen, x + (width * scale) / 2, y + above * scale, scale, () => sprite.paint(pen, seededRandom(seed)));
    pen.restore();
    this.regions.set(sprite, [
      x / SHEET,
      y / SHEET,
      (width * scale) / SHEET,
      ((above + below) * scale) / SHEET,
    ]);
  }
}
