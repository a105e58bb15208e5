import { randomMines } from '../../core/layout';
import type { Field } from '../../core/levels';
import { seededRandom } from '../../core/random';
import { words } from '../../ui/words';
import { notify } from '../messages';
import { solve } from '../solver/client';

interface Laid {
  mines: readonly number[];
  /** False for a random field, also where a no-guess one was wanted. */
  noGuess: boolean;
}

/** The mines for a first dig. If the generator gives up, they are random and the player is told. */
export async function layField(shown: Field, first: number, noGuess: boolean, seed: number): Promise<Laid> {
  const field = { width: shown.width, height: shown.height, mineCount: shown.mineCount };
  const fair = noGuess ? await solve('generate', { field, first, seed }) : null;
  if (noGuess && !fair) notify(() => words.value.hud.generatorGaveUp);
  return { mines: fair ?? randomMines(field, first, seededRandom(seed)), noGuess: fair !== null };
}
