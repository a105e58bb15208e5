import { Fact, type Knowledge } from './knowledge';

/** A clue says that exactly `mines` of `cells` hold one. */
export interface Constraint {
  readonly clue: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

/** Cells that touch the same clues, so that only their number of mines matters. */
export interface Box {
  readonly cells: number[];
  readonly constraints: readonly Constraint[];
}

export function constraintsOf(knowledge: Knowledge): Constraint[] {
  const constraints: Constraint[] = [];
  for (const clue of knowledge.cellsThatAre(Fact.clue)) {
    const cells = knowledge.unknownBeside(clue);
    if (cells.length > 0) constraints.push({ clue, cells, mines: knowledge.wantedBy(clue) });
  }
  return constraints;
}

/** For each cell, the constraints on it. */
export function byCell(constraints: readonly Constraint[]): Map<number, Constraint[]> {
  const index = new Map<number, Constraint[]>();
  for (const constraint of constraints) {
    for (const cell of constraint.cells) {
      const found = index.get(cell);
      if (found) found.push(constraint);
      else index.set(cell, [constraint]);
    }
  }
  return index;
}

/** Every constraint that shared cells link to `starts`, nearest first. */
export function linkedTo(starts: readonly Constraint[], index: Map<number, Constraint[]>): Constraint[] {
  const linked = new Set(starts);
  for (const { cells } of linked) {
    for (const cell of cells) for (const next of index.get(cell) ?? []) linked.add(next);
  }
  return [...linked];
}

/** Groups with no cell in common. Only the total count of mines ties one to another. */
export function groupsOf(constraints: readonly Constraint[]): Constraint[][] {
  const index = byCell(constraints);
  const left = new Set(constraints);
  const groups: Constraint[][] = [];
  for (const start of left) {
    const group = linkedTo([start], index);
    for (const constraint of group) left.delete(constraint);
    // The constraint found last lies at one end of the group, which is where a sweep should begin.
    groups.push(linkedTo(group.slice(-1), index));
  }
  return groups;
}

/** The boxes, in an order that leaves few constraints half decided at any time. */
export function sweepOrder(constraints: readonly Constraint[]): Box[] {
  const boxes = new Map<string, Box>();
  const waiting = new Map(constraints.map((constraint) => [constraint, new Set<Box>()]));
  for (const [cell, around] of byCell(constraints)) {
    const key = around.map(({ clue }) => clue).join();
    const box = boxes.get(key) ?? { cells: [], constraints: around };
    box.cells.push(cell);
    boxes.set(key, box);
    for (const constraint of around) waiting.get(constraint)?.add(box);
  }

  const order: Box[] = [];
  const begun = new Set<Constraint>();
  const growthOf = (box: Box) =>
    box.constraints.reduce(
      (sum, each) => sum + (begun.has(each) ? 0 : 1) - (waiting.get(each)?.size === 1 ? 1 : 0),
      0,
    );
  while (waiting.size > 0) {
    let best: Box | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const constraint of begun.size > 0 ? begun : [...waiting.keys()].slice(0, 1)) {
      for (const box of waiting.get(constraint) ?? []) {
        const growth = growthOf(box);
        if (growth < least) [best, least] = [box, growth];
      }
    }
    if (!best) break;
    order.push(best);
    for (const constraint of best.constraints) {
      const rest = waiting.get(constraint);
      rest?.delete(best);
      if (rest?.size) begun.add(constraint);
      else for (const set of [begun, waiting]) set.delete(constraint);
    }
  }
  return order;
}
