import type { Sprite } from './terrain';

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

/** Standing grass. Its tips have two colours, in patches, and its height is in tile widths. */
export interface Blades {
  root: string;
  tips: readonly [string, string];
  height: number;
}

/** The field's part of a terrain. */
export interface Ground {
  /** The terrain's ground.glsl. */
  shader: string;
  /** Its `tintOf(cell)` colours whole closed cells, which is cheaper than doing so in `shadeCover`. */
  tintShader?: string;
  /** What a cloud's shadow multiplies the ground by. Other shade has the same hue. */
  shade: string;
  /** The colours of 1 to 8, of their outline and of a finished digit, and how strongly they glow. */
  digits: { colors: readonly string[]; outline: string; quiet: string; glow?: number };
  /** Each kind of ground in one colour, to tell how the hour's light falls on it. */
  tones: { closed: string; open: string; healed: string; opening: string; flag: string };
  /** At the best quality, what is brighter than this glows. At 1 nothing does. */
  glowsFrom: number;
  stamps: Partial<Record<'cover' | 'floor' | 'strata' | 'lip' | 'fringe', readonly Stamps[]>>;
  /** How far the fringe, and then the lip, is painted above and below a turf's edge, in tile widths. No more is drawn. */
  edgeReach: readonly [fringeTop: number, fringeFoot: number, lipTop: number, lipFoot: number];
  /** What grows on closed cells, and on what share of them. */
  decor: { sprites: readonly Sprite[]; share: number };
  /** What grows on either side of a flag. */
  besideFlag?: readonly Sprite[];
  /** What stands on closed cells, and at the best quality on healed ones. */
  grass?: { closed?: Blades; healed?: Blades };
  /** What grows beside a finished digit, and in what share of the places there. Neighbours in the list grow together. */
  healed: { sprites: readonly Sprite[]; share: number };
  /** What stands on an opening's shore, floats on it, and goes round on it. */
  opening: Record<'shore' | 'floating' | 'swimmers', readonly Sprite[]>;
  /** What stands behind the field: one cell's length of fence, and tall and low things behind that. */
  verge: { fence: Sprite; tall: readonly Sprite[]; low: readonly Sprite[]; density: number };
  pole: Sprite;
  /** Its left edge is tied to the pole. */
  cloth: Sprite;
  mine: Sprite;
  /** What a dig throws, the colour of its dust, and the pull on both against Earth's. */
  debris: { sprites: readonly Sprite[]; dust: string; gravity: number };
}
