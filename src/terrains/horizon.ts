import type { Random } from '../core/random';
import type { Pen, Sprite } from './terrain';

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

/** What is behind the field, and in the air over it. */
export interface Horizon {
  /** The terrain's horizon.glsl. */
  horizonShader: string;
  /** The sun's place, in shares of the viewport. */
  sun: readonly [x: number, y: number];
  clouds: { lit: string; shaded: string; opacity: number };
  /** Paints the distant and the near land, on sheets the size of `FAR` and `NEAR`. */
  paintFar(pen: Pen, random: Random): void;
  paintNear(pen: Pen, random: Random): void;
  weather: Weather;
  wildlife: Wildlife;
}

export const FAR = { width: 2048, height: 384 };
export const NEAR = { width: 2048, height: 640 };
