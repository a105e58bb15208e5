import type { Sprite } from '../terrain';

// The shader gets these tables as constants.

/** It stays; passes once and fades; goes there and back with rests; circles; stands long and speeds off; or is seen for a moment. */
export const Route = { stay: 0, pass: 1, pace: 2, circle: 3, launch: 4, dart: 5 } as const;

/** What it does meanwhile. Only what is on its way takes steps; a puff rises, swells and fades. */
export const FigureBehaviour = {
  none: 0,
  spin: 1,
  rock: 2,
  step: 3,
  flap: 4,
  puff: 5,
  twinkle: 6,
  wave: 7,
  bob: 8,
} as const;

/** It is lit like the land; or it is light: a lamp, always bright, a star, or the sun's glint. Or it keeps its own colours. */
export const Light = { lit: 0, lamp: 1, glow: 2, star: 3, glint: 4, own: 5 } as const;

/** A sprite on the land or in the sky, which the vertex shader moves. Sprites face right, and turn to their way. */
export interface Figure {
  sprite: Sprite;
  /** On the land's sheet. In the sky: in shares of the screen's width, and of the way down to the horizon. */
  x: number;
  y: number;
  inSky?: boolean;
  scale?: number;
  /** Where this part of a larger thing is joined to it, in the sprite's units. */
  joint?: readonly [x: number, y: number];
  /** `by` is its way, or a circle's radii, in the units of `x` and `y`. `start` is a share of `seconds`. */
  route?: { kind: keyof typeof Route; by: readonly [x: number, y: number]; seconds: number; start?: number };
  behaviour?: { kind: keyof typeof FigureBehaviour; seconds: number; amount?: number; start?: number };
  light?: keyof typeof Light;
  castsShadow?: boolean;
  /** Low quality leaves out every other one of these. */
  minor?: boolean;
}

/** Where a thing stands and how it travels, which all its parts share. */
export type FigurePlacement = Pick<Figure, 'x' | 'y' | 'inSky' | 'scale' | 'route'>;

export const sprite = (width: number, above: number, below: number, paint: Sprite['paint']): Sprite => ({
  width,
  above,
  below,
  paint,
});

/** `count` of something. `chance` gives numbers from 0 to 1 that are spread evenly, and differ by `axis`. */
export const several = <T>(count: number, make: (step: number, chance: (axis: number) => number) => T): T[] =>
  Array.from({ length: count }, (_, step) =>
    make(step, (axis) => ((step + 1) * Math.sqrt(axis * 5 + 2)) % 1),
  );
