import type { Random } from '../core/random';
import type { Ground } from './ground';
import type { Horizon } from './horizon';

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
  /** No new game shows it, so it is painted after the first frame, or as soon as it is asked for. */
  later?: boolean;
  paint(pen: Pen, random: Random): void;
}

/** A terrain's look, exported as `look` by its look.ts. This is all that the stage knows of it. */
export interface Terrain extends Ground, Horizon {}
