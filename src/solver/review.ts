import { allCells, distanceSquared } from '../core/grid';
import { Tile } from '../core/view';
import { type Guess, leastRisky } from './hint';
import { isTarget, type Position } from './position';
import { Prover } from './prover';
import type { Proof } from './reason';

export interface Review {
  /**
   * `provable`: the cell was certain to be a mine. `avoidable`: it was a risk, and another cell was
   * certain to be safe. `forced`: no cell in sight was. `unknown`: past the work limit.
   */
  readonly verdict: 'provable' | 'avoidable' | 'forced' | 'unknown';
  /** The chance that the cell held a mine; null past the work limit. */
  readonly risk: number | null;
  /** Why the cell was a mine, when the verdict is `provable`. */
  readonly mine: Proof | null;
  /** A provably safe cell, or else the least risky one, which may be the cell that was dug. */
  readonly safe: ({ readonly kind: 'safe' } & Proof) | Guess | null;
  /** As from `probabilitiesOf`; null past the work limit. */
  readonly probabilities: Float64Array | null;
}

/** Judges the dig of `cell` by what could be known just before it. */
export function reviewLoss(before: Position, cell: number): Review {
  const { tiles } = before;
  const prover = new Prover(before);
  const probabilities = prover.analysis.ok ? prover.analysis.value.probabilities : null;
  const nearest = allCells(before)
    .filter((each) => isTarget(tiles[each]))
    .sort((a, b) => distanceSquared(before, a, cell) - distanceSquared(before, b, cell));
  const unflagged = nearest.filter((each) => tiles[each] !== Tile.flag);
  const proof = prover.easiest('safe', unflagged) ?? prover.easiest('safe', nearest);
  const mine = prover.easiest('mine', [cell]);

  const unproven = probabilities ? 'forced' : 'unknown';
  const risky = proof ? 'avoidable' : unproven;
  return {
    verdict: mine ? 'provable' : risky,
    risk: mine ? 1 : (probabilities?.[cell] ?? null),
    mine,
    safe: proof ? { kind: 'safe', ...proof } : probabilities && leastRisky(before, probabilities),
    probabilities,
  };
}
