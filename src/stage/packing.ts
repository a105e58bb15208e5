import { COMMON } from '../terrains/paint/common';
import type { Sprite, Terrain } from '../terrains/terrain';

export const SHEET = 1024;
/** Keeps neighbours out of a sprite's smaller mip levels. */
const GAP = 8;

export interface PackedSprite {
  sprite: Sprite;
  x: number;
  y: number;
  /** Pixels of the sheet for each unit of the sprite. */
  scale: number;
}

const heightOf = (sprite: Sprite) => sprite.above + sprite.below;

/** Shelves the sprites on one sheet, as large as they will go. Trees get less detail than flags. */
export function pack(sprites: readonly Sprite[], scale = 4): PackedSprite[] {
  const slots = sprites
    .map((sprite) => ({ sprite, x: 0, y: 0, scale: heightOf(sprite) > 70 ? scale * 0.6 : scale }))
    .sort((a, b) => heightOf(b.sprite) * b.scale - heightOf(a.sprite) * a.scale);
  let x = GAP;
  let y = GAP;
  let bottom = 0;
  for (const slot of slots) {
    const width = Math.ceil(slot.sprite.width * slot.scale) + GAP;
    if (x + width > SHEET) [x, y] = [GAP, bottom];
    slot.x = x;
    slot.y = y;
    x += width;
    bottom = Math.max(bottom, y + Math.ceil(heightOf(slot.sprite) * slot.scale) + GAP);
  }
  return bottom <= SHEET ? slots : pack(sprites, scale * 0.96);
}

export function spritesOf(terrain: Terrain): Sprite[] {
  const { verge, stamps } = terrain;
  const groups = [
    terrain.decor,
    terrain.healed,
    { sprites: terrain.besideFlag ?? [] },
    { sprites: Object.values(terrain.opening).flat() },
    terrain.debris,
    terrain.weather,
    terrain.wildlife,
    ...Object.values(stamps).flat(),
  ];
  const single = [terrain.pole, terrain.cloth, terrain.mine, verge.fence, ...verge.tall, ...verge.low];
  return [...new Set([...single, ...groups.flatMap((group) => group.sprites), ...Object.values(COMMON)])];
}

/** Left, top, width and height, in shares of the sheet. */
export type Region = readonly [number, number, number, number];

export function regionsOf(slots: readonly PackedSprite[]): Map<Sprite, Region> {
  return new Map(
    slots.map(({ sprite, x, y, scale }) => [
      sprite,
      [x / SHEET, y / SHEET, (sprite.width * scale) / SHEET, (heightOf(sprite) * scale) / SHEET],
    ]),
  );
}
