import { getRandomValues } from 'node:crypto';
import { cellAt } from '../../core/grid';
import { difficultyOf } from '../../core/layout';
import { PRESETS } from '../../core/levels';
import type { Random } from '../../core/random';
import type { RoomOptions } from '../../protocol/messages';
import { generateNoGuess } from '../../solver/generate';

/** The mines of each field, and the cell that is opened on all of them. */
export interface MatchFields {
  start: number;
  layouts: number[][];
}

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

/** No-guess fields: one for co-op, and for a duel the first two different ones with equal 3BV. */
export function generateFields({ kind, level }: RoomOptions, random: Random): MatchFields {
  const field = PRESETS[level];
  const start = cellAt(field, field.width >> 1, field.height >> 1);
  const byDifficulty = new Map<number, number[]>();
  for (;;) {
    const mines = generateNoGuess(field, start, random);
    if (!mines) throw new Error(`No field that needs no guess was found for ${level}.`);
    if (kind === 'coop') return { start, layouts: [mines] };
    const { bbbv } = difficultyOf({ ...field, mines });
    const sameDifficulty = byDifficulty.get(bbbv);
    if (sameDifficulty && sameDifficulty.join() !== mines.join())
      return { start, layouts: [sameDifficulty, mines] };
    byDifficulty.set(bbbv, mines);
  }
}
