import type { Sprite } from '../terrains/terrain';

/** How a prop enters and moves. Shaders have these as BEHAVIOUR_ constants. */
export const PropBehaviour = {
  stand: 0,
  drive: 1,
  wave: 2,
  pop: 3,
  mine: 4,
  flicker: 5,
  fly: 6,
  sprout: 7,
  wither: 8,
  // These three belong to the water, and outlast a victory's wave.
  float: 9,
  swim: 10,
  shore: 11,
  /** It rises and fades, once. */
  sparkle: 12,
} as const;

/** A sprite at a point of the field. */
export interface Prop {
  sprite: Sprite;
  x: number;
  y: number;
  scale?: number;
  /** An offset in the picture, in the units of a sprite. */
  right?: number;
  up?: number;
  /** How much it drops from left to right. */
  slope?: number;
  turn?: number;
  behaviour?: number;
  /** When it appears, in seconds from now. */
  start?: number;
  /** It stands on open ground, and not on turf. */
  onFloor?: boolean;
  /** It casts a shadow, away from the hour's sun. */
  casts?: boolean;
  /** It stands in water, which mirrors it at the best quality. */
  mirrored?: boolean;
}
