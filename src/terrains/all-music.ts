import { autumn } from './autumn/music';
import { desert } from './desert/music';
import { mars } from './mars/music';
import type { Music } from './music';
import { neon } from './neon/music';
import { summer } from './summer/music';
import { winter } from './winter/music';

export const MUSIC = new Map(Object.entries({ summer, autumn, winter, desert, mars, neon }));

export const musicOf = (id: string): Music => MUSIC.get(id) ?? summer;
