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
