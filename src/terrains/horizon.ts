import type { Figure } from './figures/figure';
import type { Palettes } from './palette';
import type { Sprite } from './terrain';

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

export interface WildlifeKind {
  /** Wings beat, a ball rolls and hops, or a column of dust spins. */
  gait: 'flutter' | 'roll' | 'whirl';
  sprites: readonly Sprite[];
}

/** What is behind the field, and in the air over it. */
export interface Horizon {
  /** GLSL for what moves in the land at each frame, and for the sun. */
  horizonShader: string;
  skyShader: string;
  hours: Palettes;
  /**
   * The folder whose land.ts is the land, and what stands and moves there. Dry land has few clouds, and flat ones.
   * Without a landscape the sky is empty.
   */
  landscape: { id: string; isDry?: boolean; figures(): readonly Figure[] } | null;
  weather: Weather;
  /** They come out at dusk. Night mode has them in any terrain. */
  hasFireflies?: boolean;
  wildlife: WildlifeKind;
}
