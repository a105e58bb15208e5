import { seededRandom } from '../core/random';
import { at, createPen } from '../terrains/paint/pen';
import type { Pen, Sprite } from '../terrains/terrain';
import { type PackedSprite, pack, SHEET } from './packing';
import { flushPen, type Steps } from './steps';

/** Sprites on one canvas, each painted once. It needs no Pixi, so a worker can paint it. */
export class SpriteSheet {
  readonly pen: Pen;
  readonly slots: PackedSprite[];
  private readonly unpainted: Set<PackedSprite>;

  constructor(
    sprites: readonly Sprite[],
    readonly detail: number,
  ) {
    this.pen = createPen(SHEET * detail, SHEET * detail);
    this.slots = pack(sprites);
    this.unpainted = new Set(this.slots);
  }

  get isWhole(): boolean {
    return this.unpainted.size === 0;
  }

  /** Paints what is left of the sprites that are marked `later`, or of those that are not. */
  *paintAll(later: boolean): Steps {
    let count = 0;
    for (const [place, slot] of this.slots.entries()) {
      if ((slot.sprite.later === true) !== later || !this.unpainted.delete(slot)) continue;
      this.paint(slot, place);
      if (++count % 4 === 0) yield flushPen(this.pen);
    }
  }

  /** For a sheet that has been painted elsewhere. */
  skipPainting(): void {
    this.unpainted.clear();
  }

  private paint({ sprite, x, y, scale }: PackedSprite, seed: number): void {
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
  }
}
