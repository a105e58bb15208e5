import { byCell, type Constraint, linkedTo } from './constraints';
import { type Budget, risksOf, type Sweep, sweep } from './sweep';
import { mapWeights } from './weights';

/** The cells that are the same in every arrangement of a sweep, however many mines it uses. */
export function decidedBy(swept: Sweep): number[] {
  const anyCount = mapWeights(swept.ways, () => 0);
  return [...risksOf(swept, anyCount)].flatMap(([cell, risk]) => (risk === 0 || risk === 1 ? [cell] : []));
}

/** Of a group that decides `cell`, a few constraints that still do. Out of budget, it returns more. */
export function fewestDeciding(cell: number, group: readonly Constraint[], budget: Budget): Constraint[] {
  const decides = (constraints: Constraint[]) => {
    const swept = budget.left > 0 && sweep(constraints, budget);
    return swept && decidedBy(swept).includes(cell);
  };
  const index = byCell(group);
  const nearest = linkedTo(index.get(cell) ?? [], index);
  let count = 4;
  while (count < nearest.length && !decides(nearest.slice(0, count))) count *= 2;

  let kept = nearest.slice(0, count);
  for (const spare of kept.toReversed()) {
    const others = kept.filter((constraint) => constraint !== spare);
    if (decides(others)) kept = others;
  }
  return kept;
}
