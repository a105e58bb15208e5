import { randomMines } from '../../core/layout';
import type { Field } from '../../core/levels';
import { seededRandom } from '../../core/random';
import { words } from '../../ui/words';
import type { Messages } from '../messages';
import type { SolverClient } from '../solver/client';

export interface GeneratedMines {
  mines: readonly number[];
  /** False for a random field, also where a no-guess one was wanted. */
  noGuess: boolean;
}

/** The mines for a first dig. If the generator gives up, they are random and the player is told. */
export async function generateMines(
  { solver, messages }: { solver: SolverClient; messages: Messages },
  { width, height, mineCount }: Field,
  first: number,
  noGuess: boolean,
  seed: number,
): Promise<GeneratedMines> {
  const field = { width, height, mineCount };
  const fair = noGuess ? await solver.solve('generate', { field, first, seed }) : null;
  if (noGuess && !fair) messages.notify(() => words.value.hud.generatorGaveUp);
  return { mines: fair ?? randomMines(field, first, seededRandom(seed)), noGuess: fair !== null };
}
