import { cellAt } from '../core/grid';
import { difficultyOf } from '../core/layout';
import { type Field, PRESETS, type PresetId } from '../core/levels';
import type { Random } from '../core/random';
import { generateNoGuess } from './generate';

/** The mines of each field, and the cell that is opened on all of them. */
export interface MatchFields {
  start: number;
  layouts: number[][];
}

export const startCellOf = (field: Field): number => cellAt(field, field.width >> 1, field.height >> 1);

/** No-guess fields: one for co-op, and for a duel the first two different ones with equal 3BV. */
export function generateFields(
  { kind, level }: { kind: 'duel' | 'coop'; level: PresetId },
  random: Random,
): MatchFields {
  const field = PRESETS[level];
  const start = startCellOf(field);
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
