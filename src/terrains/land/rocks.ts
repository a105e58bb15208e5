import { awayFrom, type Oval } from './forms';
import { chanceAt, noise, rise } from './noise';
import { type LandSpot, scaleAt } from './sheet';

/** Flat-topped rocks on the horizon, each in a skirt of scree. The nearest are `tall` on the sheet. */
export function buttes(spot: LandSpot, ovals: readonly Oval[], tall: number): number {
  if (spot.y > 470) return 0;
  const away = awayFrom(spot, ovals);
  if (away > 2.7) return 0;
  const { east, north } = spot;
  const rim = away + 0.2 * noise(east / 260, north / 700) + 0.06 * noise(east / 70, north / 300);
  const scree = Math.max(0, 1 - Math.max(0, rim - 1) / 1.4) ** 2;
  const cliff = 0.4 * rise(rim, 1.02, 0.9) + 0.2 * rise(rim, 0.84, 0.74);
  return (tall / scaleAt(448)) * (0.4 * scree + cliff);
}

/** A bowl with a raised rim, of height 1, by the distance from its middle in radii. */
export const crater = (away: number): number =>
  2.4 * rise(away, 0.3, 1) - 1.4 - rise(Math.sqrt(Math.max(0, away - 0.95)), 0.1, 0.97);

/** Craters scattered over the ground, one to a square of `size` at most, in about `share` of the squares. */
export function craters({ east, north }: LandSpot, size: number, share: number): number {
  const x = (east + north * 0.37) / size;
  const z = (north * 0.75 - east * 0.28) / size;
  const left = Math.floor(x);
  const top = Math.floor(z);
  const chance = chanceAt(left + size, top);
  if (chance > share) return 0;
  const radius = 0.1 + (0.16 * chance) / share;
  const room = 1 - 3.8 * radius;
  const across = x - left - 0.5 - room * (((chance * 97) % 1) - 0.5);
  const down = z - top - 0.5 - room * (((chance * 811) % 1) - 0.5);
  return 0.15 * radius * size * crater(Math.sqrt(across * across + down * down) / radius);
}
