import { neighbours } from '../core/grid';
import { Tile } from '../core/view';
import { type Position, targetsOf } from './position';
import { type Distance, Prover } from './prover';
import type { Premise, Proof } from './reason';

/** No cell is provably safe, and this one is the least risky. */
export interface Guess {
  readonly kind: 'guess';
  readonly cell: number;
  readonly risk: number;
}

export interface Finding extends Proof {
  readonly kind: 'safe' | 'mine' | 'wrong-flag';
  readonly premises: Premise[];
}

/** What there is to show lies in the dark. A click on `cell` brings the light to it, and digs nothing. */
export interface MoveLight {
  readonly kind: 'move-light';
  readonly cell: number;
  readonly towards: 'proof' | 'guess';
}

export type Hint =
  | Finding
  | Guess
  | MoveLight
  /** Past the work limit, or with no closed cell that could be safe. */
  | { readonly kind: 'unknown' };

/** What can be proved in a position, or else its least risky cell. For a field with dark cells, see `night.ts`. */
export function hintFor(position: Position, distanceTo?: Distance): Hint {
  const prover = new Prover(position, distanceTo);
  return findingAmong(targetsOf(position), position, prover) ?? guessIn(position, prover);
}

export function guessIn(position: Position, { analysis }: Prover): Guess | { kind: 'unknown' } {
  return (analysis.ok && leastRisky(position, analysis.value.probabilities)) || { kind: 'unknown' };
}

export const findingOf = (kind: Finding['kind'], proof: Proof, prover: Prover): Finding => ({
  kind,
  ...proof,
  premises: prover.premisesOf(proof),
});

/**
 * A provably wrong flag, or else the easiest safe cell. Only a player who uses flags is shown a mine:
 * one who does not could never act on that hint, and would get it again and again.
 */
export function findingAmong(targets: number[], { tiles }: Position, prover: Prover): Finding | null {
  const flagged = targets.filter((cell) => tiles[cell] === Tile.flag);
  const unflagged = targets.filter((cell) => tiles[cell] !== Tile.flag);

  const wrong = prover.easiest('safe', flagged);
  if (wrong) return findingOf('wrong-flag', wrong, prover);

  const safe = prover.easiest('safe', unflagged);
  if (flagged.length > 0) {
    const mine = safe ? missedStep(safe, prover, new Set(unflagged)) : prover.easiest('mine', unflagged);
    if (mine) return findingOf('mine', mine, prover);
  }
  return safe && findingOf('safe', safe, prover);
}

/** Among the unflagged mines that a proof rests on, the easiest that one clue alone does not show. */
function missedStep(proof: Proof, prover: Prover, unflagged: Set<number>): Proof | null {
  const assumed = new Set(proof.mines.filter((cell) => unflagged.has(cell)));
  for (const mine of assumed) {
    for (const cell of prover.knownProofOf(mine)?.mines ?? []) if (unflagged.has(cell)) assumed.add(cell);
  }
  const hard = [...assumed].filter((cell) => prover.knownProofOf(cell)?.reason.rule !== 'clue-full');
  return prover.easiest('mine', hard);
}

/** Risks closer than this differ only by rounding. */
const SAME_RISK = 1e-9;

/** Of equal risks it takes an unflagged cell, then the one with the fewest neighbours, likeliest to be a 0. */
export function leastRisky(position: Position, probabilities: Float64Array): Guess | null {
  const { tiles } = position;
  const riskAt = (cell: number) => probabilities[cell] ?? 1;
  const cells = targetsOf(position).filter((cell) => riskAt(cell) < 1);
  const least = cells.reduce((risk, cell) => Math.min(risk, riskAt(cell)), 1);
  const rankOf = (cell: number) => (tiles[cell] === Tile.flag ? 9 : 0) + neighbours(position, cell).length;
  const [cell] = cells
    .filter((each) => riskAt(each) - least < SAME_RISK)
    .sort((a, b) => rankOf(a) - rankOf(b));
  return cell === undefined ? null : { kind: 'guess', cell, risk: riskAt(cell) };
}
