import { neighbours } from '../core/grid';
import { Tile } from '../core/view';
import { type Finding, findingAmong, guessIn, type Hint, hintFor } from './hint';
import { type Position, targetsOf } from './position';
import { type Distance, Prover } from './prover';

/** A field as the player sees it, and as they could see it by moving the light. In daylight the two are alike. */
export interface LitAndWhole {
  lit: Position;
  whole: Position;
}

/**
 * The hint for a field that may be partly dark. Moving the light is free, so nothing is called a guess while
 * the whole field holds a proof. After one move of the light, the next hint shows a cell.
 */
export function hintAllowingForDark({ lit, whole }: LitAndWhole, distanceTo?: Distance): Hint {
  if (!lit.tiles.includes(Tile.hidden)) return hintFor(whole, distanceTo);
  const isLit = (cell: number) => lit.tiles[cell] !== Tile.hidden;
  const plain = findingAmong(targetsOf(lit), lit, new Prover(lit, distanceTo));
  if (plain) return plain;

  // The last step is then in the light, though the steps under it are not.
  const prover = new Prover(whole, distanceTo);
  const isReadable = (cell: number) => [cell, ...(prover.knownProofOf(cell)?.clues ?? [])].every(isLit);
  const readable = findingAmong(targetsOf(lit).filter(isReadable), whole, prover);
  if (readable) return readable;

  const finding = findingAmong(targetsOf(whole), whole, prover);
  if (finding) return lightFor(finding, lit, prover);
  const guess = guessIn(whole, prover);
  return guess.kind === 'guess' && !isLit(guess.cell)
    ? { kind: 'move-light', cell: guess.cell, towards: 'guess' }
    : guess;
}

/** From the clue beside its cell, all of a simple step is in the light. */
function lightFor(finding: Finding, lit: Position, prover: Prover): Hint {
  const cell = prover.knownProofOf(finding.cell)?.clues[0] ?? finding.cell;
  return wouldChord(lit, cell) ? finding : { kind: 'move-light', cell, towards: 'proof' };
}

function wouldChord(lit: Position, cell: number): boolean {
  const around = neighbours(lit, cell).map((next) => lit.tiles[next]);
  return (
    !around.includes(Tile.hidden) && around.filter((tile) => tile === Tile.flag).length === lit.tiles[cell]
  );
}
