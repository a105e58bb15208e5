import type { TextureSource } from 'pixi.js';
import { seededRandom } from '../core/random';
import { at, createPen } from '../terrains/paint/pen';
import type { Pen, Sprite } from '../terrains/terrain';
import { canvasTexture } from './gpu';
import { pack, SHEET, type Slot } from './packing';
import { dry, type Steps } from './steps';

/** Left, top, width and height, in shares of the sheet. */
export type Region = readonly [number, number, number, number];

/** Sprites, painted on one sheet. */
export class Atlas {
  readonly texture: TextureSource;
  private readonly regions = new Map<Sprite, Region>();
  private readonly pen: Pen;

  constructor(
    private readonly sprites: readonly Sprite[],
    detail: number,
  ) {
    this.pen = createPen(SHEET * detail, SHEET * detail);
    this.pen.scale(detail, detail);
    this.texture = canvasTexture(this.pen.canvas, true);
  }

  *prepare(): Steps {
    for (const [place, slot] of pack(this.sprites).entries()) {
      this.paint(this.pen, slot, place);
      if (place % 4 === 3) yield dry(this.pen);
    }
  }

  regionOf(sprite: Sprite): Region {
    const region = this.regions.get(sprite);
    if (!region) throw new Error('A sprite is missing from the atlas');
    return region;
  }

  private paint(pen: Pen, { sprite, x, y, scale }: Slot, seed: number): void {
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
