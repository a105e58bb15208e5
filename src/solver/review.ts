import { distanceSquared } from '../core/grid';
import { Tile } from '../core/view';
import { type Finding, findingOf, type Guess, leastRisky } from './hint';
import type { LitAndWhole } from './night';
import { type Position, targetsOf } from './position';
import { Prover } from './prover';

export interface Review {
  /**
   * `provable`: the cell was certain to be a mine. `avoidable`: it was a risk, and another cell was
   * certain to be safe. `forced`: no cell was. `unknown`: past the work limit.
   */
  readonly verdict: 'provable' | 'avoidable' | 'forced' | 'unknown';
  /** The chance that the cell held a mine; null past the work limit. */
  readonly risk: number | null;
  /** Why the cell was a mine, when the verdict is `provable`. */
  readonly mine: Finding | null;
  /** A provably safe cell, or else the least risky one, which may be the cell that was dug. */
  readonly safe: Finding | Guess | null;
  /** As from `probabilitiesOf`; null past the work limit. */
  readonly probabilities: Float64Array | null;
}

/** Judges the dig of `cell` by what could be known just before it. */
export function reviewLoss(before: Position, cell: number): Review {
  // A flag on the cell would excuse it from a proof.
  const tiles = before.tiles.map((tile, each) => (each === cell ? Tile.closed : tile));
  const prover = new Prover({ ...before, tiles }, (other) => distanceSquared(before, other, cell));
  const probabilities = prover.analysis.ok ? prover.analysis.value.probabilities : null;
  const targets = targetsOf(before);
  const unflagged = targets.filter((each) => before.tiles[each] !== Tile.flag);
  const proof = prover.easiest('safe', unflagged) ?? prover.easiest('safe', targets);
  const mine = prover.easiest('mine', [cell]);

  const unproven = probabilities ? 'forced' : 'unknown';
  const risky = proof ? 'avoidable' : unproven;
  return {
    verdict: mine ? 'provable' : risky,
    risk: mine ? 1 : (probabilities?.[cell] ?? null),
    mine: mine && findingOf('mine', mine, prover),
    safe: proof ? findingOf('safe', proof, prover) : probabilities && leastRisky(before, probabilities),
    probabilities,
  };
}

export interface ReviewWithLight extends Review {
  /** The verdict rests on cells that were in the dark. */
  readonly neededLight: boolean;
}

/** Judges by the whole field, as hints do, since moving the light is free. */
export function reviewAllowingForDark({ lit, whole }: LitAndWhole, cell: number): ReviewWithLight {
  const review = reviewLoss(whole, cell);
  const isProven = review.verdict === 'provable' || review.verdict === 'avoidable';
  const wasDark = lit.tiles.includes(Tile.hidden);
  return { ...review, neededLight: isProven && wasDark && reviewLoss(lit, cell).verdict !== review.verdict };
}
