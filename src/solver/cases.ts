import { type Arrangements, type Budget, countArrangements, risksOf } from './arrangements';
import type { Constraint } from './constraints';
import { groupsOf } from './groups';
import type { HardStep } from './hard-steps';
import type { Knowledge } from './knowledge';
import { analyse, WORK_LIMIT } from './probabilities';
import { mapWeights } from './weights';

/** How many cells are tried in the search for the shortest argument by cases. */
const CASES_COMPARED = 12;

/** The last resort, for `certain` cells that no five numbers prove: more numbers, or else all of them and the count. */
export function stepsByCases(knowledge: Knowledge, certain: readonly number[]): HardStep[] {
  const analysis = analyse(knowledge);
  if (!analysis.ok) return [];
  const { groups, probabilities } = analysis.value;
  const stepOf = (cells: readonly number[], constraints: readonly Constraint[], counts: boolean) => ({
    clues: constraints.map(({ clue }) => clue),
    safe: cells.filter((cell) => probabilities[cell] === 0),
    mines: cells.filter((cell) => probabilities[cell] === 1),
    counts,
  });
  const groupOf = new Map(groups.flatMap((group) => decidedBy(group).map((cell) => [cell, group] as const)));
  const budget = { left: WORK_LIMIT / 10 };
  const [shortest] = certain
    .filter((cell) => groupOf.has(cell))
    .slice(0, CASES_COMPARED)
    .map((cell) => stepOf([cell], fewestDeciding(cell, groupOf.get(cell)?.constraints ?? [], budget), false))
    .sort((a, b) => a.clues.length - b.clues.length);
  return [
    shortest ??
      stepOf(
        certain,
        groups.flatMap(({ constraints }) => constraints),
        true,
      ),
  ];
}

/** The cells that are the same in every arrangement of a group, however many mines it uses. */
function decidedBy(arrangements: Arrangements): number[] {
  const anyCount = mapWeights(arrangements.ways, () => 0);
  return risksOf(arrangements, anyCount).flatMap(({ cells, risk }) =>
    risk === 0 || risk === 1 ? cells : [],
  );
}

/** Of a group that decides `cell`, a few constraints that still do. Out of budget, it returns more. */
function fewestDeciding(cell: number, group: readonly Constraint[], budget: Budget): Constraint[] {
  const decides = (constraints: Constraint[]) => {
    if (budget.left <= 0) return false;
    const part = groupsOf(constraints).find(({ boxes }) => boxes.some(({ cells }) => cells.includes(cell)));
    const arrangements = part && countArrangements(part, budget);
    return arrangements && decidedBy(arrangements).includes(cell);
  };
  const nearest = nearestFirst(cell, group);
  let count = 4;
  while (count < nearest.length && !decides(nearest.slice(0, count))) count *= 2;

  let kept = nearest.slice(0, count);
  for (const spare of kept.toReversed()) {
    const others = kept.filter((constraint) => constraint !== spare);
    if (decides(others)) kept = others;
  }
  return kept;
}

/** The constraints on a cell, then those that share a cell with them, and so on outward. */
function nearestFirst(start: number, constraints: readonly Constraint[]): Constraint[] {
  const byCell = new Map<number, Constraint[]>();
  for (const constraint of constraints) {
    for (const cell of constraint.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), constraint]);
  }
  const reached = new Set(byCell.get(start));
  for (const { cells } of reached) {
    for (const cell of cells) for (const next of byCell.get(cell) ?? []) reached.add(next);
  }
  return [...reached];
}
