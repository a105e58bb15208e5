import { fail, ok, type Result } from '../core/result';
import { type Arrangements, type Budget, countArrangements, risksOf } from './arrangements';
import { constraintsOf } from './constraints';
import { groupsOf } from './groups';
import { Fact, Knowledge } from './knowledge';
import type { Position } from './position';
import { combine, dotShifted, LOG_ZERO, logChoose, mapWeights, riskOf, type Weights } from './weights';

export type SolverProblem = { code: 'too-hard' | 'contradiction' };

/** About a second of a desktop's time. */
export const WORK_LIMIT = 20_000_000;

export interface Analysis {
  readonly probabilities: Float64Array;
  readonly groups: readonly Arrangements[];
}

/** Each cell's exact chance of holding a mine, or -1 where it is open. Only a proof gives 0 or 1. */
export function probabilitiesOf(position: Position): Result<Float64Array, SolverProblem> {
  const analysis = analyse(Knowledge.of(position).deduceAll());
  return analysis.ok ? ok(analysis.value.probabilities) : analysis;
}

/** Counts every layout that fits what is known. The simple steps should have been taken already. */
export function analyse(knowledge: Knowledge): Result<Analysis, SolverProblem> {
  const { contradictory, minesLeft, unknownLeft, facts } = knowledge;
  if (contradictory || minesLeft < 0 || minesLeft > unknownLeft) return fail({ code: 'contradiction' });

  const budget: Budget = { left: WORK_LIMIT };
  const chain: { group: Arrangements; before: Weights }[] = [];
  let frontier: Weights = { low: 0, logs: [0] };
  /** Unknown cells that no clue touches. */
  let unconstrained = unknownLeft;
  for (const group of groupsOf(constraintsOf(knowledge))) {
    const arrangements = countArrangements(group, budget);
    if (!arrangements) return fail({ code: 'too-hard' });
    if (arrangements.ways.logs.length === 0) return fail({ code: 'contradiction' });
    chain.push({ group: arrangements, before: frontier });
    frontier = combine(frontier, arrangements.ways);
    for (const box of group.boxes) unconstrained -= box.cells.length;
  }

  const unconstrainedWays = (cells: number, mines: number) =>
    mapWeights(frontier, (used) => logChoose(cells, mines - used));
  const total = (cells: number, mines: number) => dotShifted(frontier, unconstrainedWays(cells, mines), 0);
  if (total(unconstrained, minesLeft) === LOG_ZERO) return fail({ code: 'contradiction' });

  const unconstrainedRisk = riskOf(
    total(unconstrained - 1, minesLeft - 1),
    total(unconstrained - 1, minesLeft),
  );
  const probabilities = new Float64Array(facts.length);
  for (let cell = 0; cell < facts.length; cell++) {
    if (facts[cell] === Fact.unknown) probabilities[cell] = unconstrainedRisk;
    else if (facts[cell] === Fact.mine) probabilities[cell] = 1;
    else if (facts[cell] === Fact.clue) probabilities[cell] = -1;
  }

  // Walking back, `rest` weighs all that comes after a group, by the mines used up to and in it.
  let rest = unconstrainedWays(unconstrained, minesLeft);
  for (const { group, before } of chain.toReversed()) {
    const outside = mapWeights(group.ways, (mines) => dotShifted(before, rest, mines));
    for (const { cells, risk } of risksOf(group, outside))
      for (const cell of cells) probabilities[cell] = risk;
    rest = mapWeights(before, (mines) => dotShifted(group.ways, rest, mines));
  }
  return ok({ probabilities, groups: chain.map(({ group }) => group) });
}
