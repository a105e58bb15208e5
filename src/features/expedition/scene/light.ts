import { type Hour, SUNS } from '../../../core/hours';
import type { Palettes } from '../../../terrains/palette';

/** The hour's light on the figures. */
export interface Light {
  /** What it multiplies their colours by. */
  color: string;
  /** Where the shadow of a point at a height of 1 falls. */
  shadow: readonly [x: number, y: number];
  lamps: number;
}

/** Without palettes, as on the plain grid, it is white and at noon. */
export function lightOf(palettes: Palettes | undefined, hour: Hour): Light {
  const { side, shadow, lamps } = SUNS[palettes ? hour : 'noon'];
  const { sun = [1, 1, 1], gilding = [0, 0, 0] } = palettes?.[hour].field ?? {};
  const channels = sun.map((share, at) => Math.round(255 * Math.min(1, share + 0.6 * (gilding[at] ?? 0))));
  const length = Math.min(1.1, shadow);
  return { color: `rgb(${channels.join()})`, shadow: [-side * length, 0.3 * length], lamps };
}
