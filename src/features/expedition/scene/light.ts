import { type Hour, SUNS } from '../../../core/hours';
import type { Palettes } from '../../../terrains/palette';

/** The hour's light on the figures. */
export interface Light {
  /** What it multiplies their colours by: at the top, and near the ground. */
  sun: string;
  shade: string;
  /** How far to the right the shadow of a point at a height of 1 falls. */
  reach: number;
  lamps: number;
}

/** Without palettes, as on the plain grid, it is white and at noon. */
export function lightOf(palettes: Palettes | undefined, hour: Hour): Light {
  const { side, shadow, lamps } = SUNS[palettes ? hour : 'noon'];
  const { sun = [1, 1, 1], shade = sun, gilding } = palettes?.[hour].field ?? {};
  const color = (shares: readonly number[]) =>
    `rgb(${shares.map((share, at) => Math.round(255 * (share + 0.6 * (gilding?.[at] ?? 0)))).join()})`;
  return { sun: color(sun), shade: color(shade), reach: -side * Math.min(1.1, shadow + 0.3), lamps };
}
