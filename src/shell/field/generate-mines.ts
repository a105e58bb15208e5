import type { Grade } from '../../core/grades';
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
  /** The grade that was wanted, if the field has it. */
  grade?: Grade;
}

/** The mines for a first dig. If the generator gives up, the player is told, and gets no grade, or random mines. */
export async function generateMines(
  { solver, messages }: { solver: SolverClient; messages: Messages },
  { width, height, mineCount }: Field,
  first: number,
  noGuess: boolean,
  seed: number,
  grade?: Grade,
): Promise<GeneratedMines> {
  const field = { width, height, mineCount };
  const graded = grade && (await solver.solve('generate', { field, first, seed, grade }));
  if (graded) return { mines: graded, noGuess: true, grade };
  const fair = noGuess ? await solver.solve('generate', { field, first, seed }) : null;
  if (noGuess && !fair) messages.notify(() => words.value.hud.generatorGaveUp);
  else if (grade) messages.notify(() => words.value.hud.gradeNotFound);
  return { mines: fair ?? randomMines(field, first, seededRandom(seed)), noGuess: fair !== null };
}
