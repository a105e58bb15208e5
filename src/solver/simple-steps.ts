import { type Constraint, constraintsOf, overlapsOf } from './constraints';
import { jointStep } from './joint';
import { type Deduction, Fact, type Knowledge } from './knowledge';
import { lineOf } from './patterns';
import type { Position } from './position';

/**
 * All the simple steps of the easiest kind there is: of one number, of two, or of the last mine being found.
 * `Knowledge.next` finds any one of them much faster; a choice of the best proof needs them all.
 */
export function simpleSteps(position: Position, knowledge: Knowledge): Deduction[] {
  const constraints = constraintsOf(knowledge);
  const singles = constraints.filter(({ cells, mines }) => mines === 0 || mines === cells.length);
  if (singles.length > 0) return singles.map((single) => jointStep([single]));

  const pairs = [...overlapsOf(constraints)].flatMap(([one, others]) =>
    others.filter((other) => comparesWith(one, other)).map((other) => [one, other]),
  );
  if (pairs.length > 0) return [...linesAmong(position, constraints), ...pairs].map((set) => jointStep(set));

  const isDone = knowledge.minesLeft === 0 && knowledge.unknownLeft > 0;
  return isDone ? [{ clues: [], safe: knowledge.cellsThatAre(Fact.unknown), mines: [] }] : [];
}

/** `fuller` needs so many more mines than `other` that its own cells are mines, and the other's are safe. */
function comparesWith(fuller: Constraint, other: Constraint): boolean {
  const own = fuller.cells.filter((cell) => !other.cells.includes(cell)).length;
  return fuller.mines - other.mines === own && (own > 0 || other.cells.length > fuller.cells.length);
}

/** A 1-2-1 or a 1-2-2-1 is two comparisons, which players take in at a glance. */
function linesAmong(position: Position, constraints: readonly Constraint[]): Constraint[][] {
  const byClue = new Map(constraints.map((constraint) => [constraint.clue, constraint]));
  return constraints
    .flatMap(({ clue }) =>
      [1, position.width].map((stride) =>
        [0, 1, 2, 3].flatMap((place) => byClue.get(clue + place * stride) ?? []),
      ),
    )
    .flatMap((four) => [four.slice(0, 3), four])
    .filter((line) => lineOf(position, line));
}
