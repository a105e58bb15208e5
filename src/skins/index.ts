import { AUTUMN } from './autumn';
import { DESERT } from './desert';
import { MARS } from './mars';
import { NEON } from './neon';
import type { Skin } from './skin';
import { SUMMER } from './summer';
import { WINTER } from './winter';

/** The terrains, in the order in which they are offered. */
export const SKINS: readonly Skin[] = [SUMMER, AUTUMN, WINTER, DESERT, MARS, NEON];

/** An unknown id gives the first terrain. */
export function skinOf(id: string): Skin {
  for (let place = 0; place < SKINS.length; place++) if (SKINS[place]?.id === id) return SKINS[place] as Skin;
  return SUMMER;
}
