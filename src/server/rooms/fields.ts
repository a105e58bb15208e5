import { getRandomValues } from 'node:crypto';
import type { Random } from '../../core/random';

export type { MatchFields } from '../../solver/match-fields';

const pool = new Uint32Array(1024);
let used = pool.length;

/** Unpredictable, however many layouts a player has seen. */
export const secureRandom: Random = () => {
  if (used === pool.length) {
    getRandomValues(pool);
    used = 0;
  }
  return (pool[used++] as number) / 2 ** 32;
};
