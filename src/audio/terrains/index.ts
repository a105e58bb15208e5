import type { Terrain } from '../terrain';
import { autumn } from './autumn';
import { desert } from './desert';
import { mars } from './mars';
import { neon } from './neon';
import { summer } from './summer';
import { winter } from './winter';

export const TERRAINS = new Map(Object.entries({ summer, autumn, winter, desert, mars, neon }));

export const terrainOf = (id: string): Terrain => TERRAINS.get(id) ?? summer;
