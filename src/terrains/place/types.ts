import type { Sprite } from '../terrain';

/** What the planner can ask a terrain for. */
export type Role =
  /** On a mine near people, and far from them; and what fills the gaps of a wood. */
  | 'orchardTree'
  | 'forestTree'
  | 'thicket'
  /** With its door to the lower left, and to the lower right. */
  | 'house'
  | 'turnedHouse'
  /** The great building on the main square, and what stands in the middle of that square and of the others. */
  | 'landmark'
  | 'centrepiece'
  | 'well'
  /** Among the fields, and alone on a shore or an edge. */
  | 'mill'
  | 'tower'
  | 'stall'
  | 'lamp'
  | 'bush'
  | 'flower'
  /** What is left in a crater. */
  | 'memorial'
  /** These move: in the streets, in file on the long roads, on a pasture, and on water. */
  | 'person'
  | 'caravan'
  | 'animal'
  | 'boat';

/** A moving piece of a thing, at a point of its sprite. */
export interface Part {
  sprite: PlaceSprite;
  at: readonly [x: number, y: number];
  /** `spin` turns it, and `orbit` carries it upright round a circle, both in the plane of a left wall. */
  behaviour: 'spin' | 'orbit';
  seconds: number;
  radius?: number;
  /** How far round it starts, from 0 to 1. */
  start?: number;
}

export interface PlaceSprite extends Sprite {
  /** It is drawn this much larger than it is painted. */
  size?: number;
  /** Its windows and lamps alone, which show as the light fails. */
  lights?: Sprite;
  /** The other half of its step. */
  stride?: Sprite;
  chimney?: readonly [x: number, y: number];
  parts?: readonly Part[];
}

/** What multiplies a colour's red, green and blue. */
type Tint = readonly [number, number, number];

/** What a won island becomes in a terrain, exported as `place` by its place.ts. */
export interface Place {
  ground: {
    /** The terrain's baked sheet that it is made of, with a tint for the open, and one for under trees and by water. */
    sheet: 'cover' | 'floor';
    open: Tint;
    grove: Tint;
    /** How far its patches reach round trees, against the usual 1. */
    spread?: number;
    /** A colour under it all, for a sheet whose red channel holds only traces of light. */
    base?: string;
    /** What a shadow multiplies it by. */
    shadow: string;
    path: string;
    kerb: string;
  };
  /** The colour of lamplight on the ground, and how brightly lamps burn even at noon, from 0 to 1. */
  lamps: { color: string; least: number };
  things: Record<Role, readonly PlaceSprite[]>;
  /** Each kind of field: a cell's soil, seen from above, and what stands on it in so many rows and columns. */
  fields: readonly { soil: Sprite; crop: PlaceSprite; rows: number }[];
  /** A cell's length of bridge or jetty, seen from above and running across, and one of the posts along it. */
  deck: { boards: Sprite; post: PlaceSprite };
}
