import { distanceSquared } from '../core/grid';
import { PATTERN_IDS } from '../core/patterns';
import { Tile } from '../core/view';
import { type Finding, findingOf } from './hint';
import { type RiskFinder, riskFinder } from './judge';
import { type Position, targetsOf } from './position';
import { Prover } from './prover';
import type { Premise, Proof } from './reason';

/** A move of a game, with all that the player could know before it. */
export interface Turn {
  readonly position: Position;
  /** Where the player clicked. */
  readonly cell: number;
  /** The cells that the move dug; none for a flag. */
  readonly dug: readonly number[];
  /** A long pause came before it, so what there was to see is wanted whatever the verdict. */
  readonly isAfterPause: boolean;
}

export interface TurnVerdict {
  /** A `guess` was needless: a safe cell was provable, or this one a mine. A `forced` one was not. */
  readonly verdict: 'proven' | 'guess' | 'forced' | 'unknown';
  /** The riskiest cell that was dug, and its risk. */
  readonly cell: number;
  readonly risk: number;
  /** A provably safe cell, and the hardest step on the way to it. */
  readonly safe?: Finding;
  readonly step?: Finding | Premise;
}

/** A safe cell this much further than the nearest, in squared distance, is as good if it is easier. */
const NEAR = 8;

export function reviewTurn({ position, cell: clicked, dug, isAfterPause }: Turn): TurnVerdict {
  const riskOf = riskFinder(position);
  const cell = [...dug].sort((a, b) => (riskOf(b) ?? 1) - (riskOf(a) ?? 1))[0] ?? clicked;
  const risk = dug.length > 0 ? riskOf(cell) : 0;
  if (risk === null) return { verdict: 'unknown', cell, risk: 0 };
  if (risk === 0 && !isAfterPause) return { verdict: 'proven', cell, risk };

  const found = safeCellNear(position, riskOf, cell, risk === 0 ? dug : []);
  const unproven = found || risk === 1 ? 'guess' : 'forced';
  return { verdict: risk === 0 ? 'proven' : unproven, cell, risk, ...found };
}

/** A large field nearly always has an easy cell somewhere, but the lesson lies where the player was looking. */
function safeCellNear(position: Position, riskOf: RiskFinder, cell: number, first: readonly number[]) {
  const distanceTo = (other: number) => distanceSquared(position, other, cell);
  const prover = new Prover(position, distanceTo);
  const targets = targetsOf(position);
  const unflagged = targets.filter((each) => position.tiles[each] !== Tile.flag);
  const safeCells = unflagged.filter((each) => riskOf(each) === 0);
  const nearest = Math.min(...safeCells.map(distanceTo));
  const near = safeCells.filter((each) => distanceTo(each) <= nearest + NEAR);
  for (const cells of [first, near, targets]) {
    const proof = prover.easiest('safe', cells);
    if (!proof) continue;
    const safe = findingOf('safe', proof, prover);
    const rankOf = ({ pattern }: Proof) => PATTERN_IDS.indexOf(pattern.id);
    const step = safe.premises.reduce<Finding | Premise>(
      (hardest, next) => (rankOf(next) > rankOf(hardest) ? next : hardest),
      safe,
    );
    return { safe, step };
  }
  return null;
}
