import { AUTUMN } from './autumn/look';
import { DESERT } from './desert/look';
import { MARS } from './mars/look';
import { NEON } from './neon/look';
import { SUMMER } from './summer/look';
import type { Terrain } from './terrain';
import { WINTER } from './winter/look';

/** The terrains, in the order in which they are offered. */
export const TERRAINS: readonly Terrain[] = [SUMMER, AUTUMN, WINTER, DESERT, MARS, NEON];

/** An unknown id gives the first terrain. */
export function terrainOf(id: string): Terrain {
  for (let place = 0; place < TERRAINS.length; place++)
    if (TERRAINS[place]?.id === id) return TERRAINS[place] as Terrain;
  return SUMMER;
}
