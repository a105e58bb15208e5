import type { Hour } from '../core/hours';

/** What a colour is multiplied by. It may be more than 1. */
type Light = readonly [red: number, green: number, blue: number];

/** A terrain at one hour. Colours are `#rrggbb`. */
export interface Palette {
  /** From the top of the screen down to the horizon. Far land fades into it. */
  sky: readonly [string, string, string, string];
  /** `at` is in shares of the screen's width and of the way down to the horizon; sizes are in its height. */
  sun: { at: readonly [number, number]; color: string; radius: number };
  /** The light round the sun, and how strong its shafts are. */
  glow: { color: string; reach: number; rays?: number };
  clouds: { lit: string; shaded: string; opacity: number };
  /** `wash` is how far the land's own colours give way to those of the light; `sheen` how it mirrors the sun. */
  land: { sun: Light; shade: Light; wash?: number; sheen?: number };
  /** `banks` of it lie in the valleys, and a `veil` over all the land sets the field off from it. */
  mist: { color: string; banks: number; veil: number };
  /** `gilding` is added to what is pale and in the sun. */
  field: { sun: Light; shade: Light; gilding?: Light };
  /** Both from 0 to 1. */
  stars?: number;
  heat?: number;
}

export type Palettes = Record<Hour, Palette>;
