import type { Sprite } from '../terrains/terrain';
import type { Region } from './packing';

/** A sprite at a point of the picture. */
export interface Quad {
  sprite: Sprite;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  /** As 0xrrggbb. */
  tint: number;
  alpha: number;
}

interface Attributes {
  put(x: number, y: number, z: number, w: number): unknown;
}

/** Appends the four attributes of shaders/layers/quad.vert. */
export function putQuad(list: Attributes, quad: Quad, region: Region): void {
  const { sprite, tint } = quad;
  const height = sprite.above + sprite.below;
  list.put(quad.x, quad.y, (sprite.width * quad.scaleX) / 100, (height * quad.scaleY) / 100);
  list.put(quad.rotation, sprite.above / height, sprite.glows ? 1 : 0, 0);
  list.put(region[0], region[1], region[2], region[3]);
  list.put((tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255, quad.alpha);
}
