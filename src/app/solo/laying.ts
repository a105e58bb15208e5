import { randomMines } from '../../core/layout';
import type { Field } from '../../core/levels';
import { randomSeed, seededRandom } from '../../core/random';
import type { Match } from '../../formats/saved-game';
import { solve } from '../solver/client';
import { hasGrown } from './match';

export interface Laid {
  mines: readonly number[];
  /** False for a random field, also where a no-guess one was wanted. */
  noGuess: boolean;
}

/** A run's seed gives each of its fields a seed of its own. */
export const seedOf = ({ plan, results }: Match): number =>
  plan.seed === null ? randomSeed(Math.random) : plan.seed + results.length * 2 ** 32;

export const fixedMines = (match: Match, field: Field): number[] | null =>
  hasGrown(match, field) ? null : match.plan.mines;

export async function layField(field: Field, first: number, noGuess: boolean, seed: number): Promise<Laid> {
  const fair = noGuess ? await solve('generate', { field, first, seed }) : null;
  return { mines: fair ?? randomMines(field, first, seededRandom(seed)), noGuess: fair !== null };
}
