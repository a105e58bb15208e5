import type { Random } from '../core/random';

export type Pen = CanvasRenderingContext2D;

/** A small painting. Its sizes are in hundredths of a tile's width, and its origin is where it stands. */
export interface Sprite {
  width: number;
  /** How far it reaches above and below its origin. */
  above: number;
  below: number;
  /** How far the wind bends it, as a share of its height. */
  sway?: number;
  /** It gives its own light, so night does not darken it. */
  glows?: boolean;
  paint(pen: Pen, random: Random): void;
}

/** Copies of some sprites, strewn over a texture as it is baked. */
export interface Stamps {
  sprites: readonly Sprite[];
  count: number;
  size: readonly [min: number, max: number];
  /** The greatest turn either way, in radians. */
  turn?: number;
  /** The band of the texture that they stand in, from 0 at its top to 1. */
  band?: readonly [top: number, bottom: number];
  /** The darkest that one may be, from 0 to 1. */
  shade?: number;
}

export interface Weather {
  sprites: readonly Sprite[];
  /** How many are in view at high quality. */
  count: number;
  /** Screens a second, downward and with the wind. */
  fall: number;
  drift: number;
  /** Turns a second. */
  spin: number;
  /** The width of the nearest ones, in CSS pixels. */
  size: number;
}

export interface Wildlife {
  /** Wings beat, a ball rolls and hops, or a column of dust spins. */
  gait: 'flutter' | 'roll' | 'whirl';
  sprites: readonly Sprite[];
}

/** A terrain. With its shader, this is all that the stage knows of it. */
export interface Terrain {
  id: string;
  name: { en: string; ru: string };
  /** The terrain's file in shaders/terrains. */
  shader: string;
  /** The sun's place, in shares of the viewport. */
  sun: readonly [x: number, y: number];
  clouds: { lit: string; shaded: string; opacity: number };
  /** What a cloud's shadow multiplies the ground by. Other shade has the same hue. */
  shade: string;
  /** The colours of 1 to 8, of their outline, and how strongly they glow. */
  digits: { colors: readonly string[]; outline: string; glow?: number };
  minimap: { closed: string; open: string; flag: string };
  /** Paints the distant and the near land, on sheets the size of `FAR` and `NEAR`. */
  paintFar(pen: Pen, random: Random): void;
  paintNear(pen: Pen, random: Random): void;
  stamps: Partial<Record<'cover' | 'floor' | 'strata' | 'lip' | 'fringe', readonly Stamps[]>>;
  /** What grows on closed cells, and on what share of them. */
  decor: { sprites: readonly Sprite[]; share: number };
  /** What stands behind the field: one cell's length of fence, and tall and low things behind that. */
  verge: { fence: Sprite; tall: readonly Sprite[]; low: readonly Sprite[]; density: number };
  pole: Sprite;
  /** Its left edge is tied to the pole. */
  cloth: Sprite;
  mine: Sprite;
  /** What a dig throws, the colour of its dust, and the pull on both against Earth's. */
  debris: { sprites: readonly Sprite[]; dust: string; gravity: number };
  weather: Weather;
  wildlife: Wildlife;
}

export const FAR = { width: 2048, height: 384 };
export const NEAR = { width: 2048, height: 640 };
