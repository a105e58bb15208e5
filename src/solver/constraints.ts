import { Fact, type Knowledge } from './knowledge';

/** A clue says that exactly `mines` of `cells` hold one. */
export interface Constraint {
  readonly clue: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

export function constraintsOf(knowledge: Knowledge): Constraint[] {
  const constraints: Constraint[] = [];
  for (const clue of knowledge.cellsThatAre(Fact.clue)) {
    const cells = knowledge.unknownBeside(clue);
    if (cells.length > 0) constraints.push({ clue, cells, mines: knowledge.wantedBy(clue) });
  }
  return constraints;
}

/** For each constraint, the others that share a cell with it. */
export function overlapsOf(constraints: readonly Constraint[]): Map<Constraint, Constraint[]> {
  const byCell = new Map<number, Constraint[]>();
  const overlaps = new Map<Constraint, Constraint[]>();
  for (const constraint of constraints) {
    const others: Constraint[] = [];
    for (const cell of constraint.cells) {
      const earlier = byCell.get(cell) ?? [];
      for (const other of earlier) if (!others.includes(other)) others.push(other);
      byCell.set(cell, [...earlier, constraint]);
    }
    for (const other of others) overlaps.get(other)?.push(constraint);
    overlaps.set(constraint, others);
  }
  return overlaps;
}
