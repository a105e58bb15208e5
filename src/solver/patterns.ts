import { columnOf, distanceSquared, rowOf, type Size } from '../core/grid';
import type { PatternId } from '../core/patterns';
import type { Constraint } from './constraints';
import type { HardStep } from './hard-steps';
import type { Position } from './position';

/** One step of a proof as a player would recognise it. */
export interface Pattern {
  readonly id: PatternId;
  /** It shows only once the known mines are taken off its numbers. */
  readonly reduced: boolean;
  /** Its numbers. Those of a line are in order along it, and a corner's own number is in the middle of three. */
  readonly clues: readonly number[];
  /** What each of them shows, and the mines that it still needs. */
  readonly numbers: readonly number[];
  readonly needs: readonly number[];
  /** The undecided cells that two or more of them touch. For a count, those that any of them touches. */
  readonly shared: readonly number[];
  /** All that the step proves. */
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** Names a step, whose numbers are `constraints`. Only distances are compared, so turns and mirrors change nothing. */
export function patternOf(position: Position, step: HardStep, constraints: readonly Constraint[]): Pattern {
  const touched = constraints.flatMap(({ cells }) => cells);
  const shared = [
    ...new Set(step.counts ? touched : touched.filter((cell, at) => touched.indexOf(cell) < at)),
  ];
  const corner = step.counts ? undefined : aroundCorner(position, constraints);
  const ordered = corner ?? [...constraints].sort((a, b) => a.clue - b.clue);
  const id = step.counts ? 'counting' : nameOf(position, ordered, shared, corner !== undefined);
  const isCompared = id !== 'single' && id !== 'counting';
  return {
    id,
    reduced: isCompared && ordered.some(({ clue, mines }) => position.tiles[clue] !== mines),
    clues: ordered.map(({ clue }) => clue),
    numbers: ordered.map(({ clue }) => position.tiles[clue] ?? 0),
    needs: ordered.map(({ mines }) => mines),
    shared,
    safe: step.safe,
    mines: step.mines,
  };
}

function nameOf(size: Size, ordered: readonly Constraint[], shared: number[], isCorner: boolean): PatternId {
  const [first, second] = ordered;
  if (!first || !second) return 'single';
  if (ordered.length > 2) return lineOf(size, ordered) ?? (isCorner ? 'corner' : 'several');
  if (!areSideBySide(size, first.clue, second.clue)) return 'pair';
  if (
    ordered.some(({ clue }) =>
      shared.some((cell) => areSideBySide(size, cell, clue) && shared.includes(2 * clue - cell)),
    )
  )
    return 'hole';
  if (first.mines * second.mines <= 2) return first.mines === second.mines ? '1-1' : '1-2';
  return isCorner ? 'corner' : 'pair';
}

const areSideBySide = (size: Size, a: number, b: number) => distanceSquared(size, a, b) === 1;

/** A 1-2-1 or 1-2-2-1: the numbers in a row, and the 2s against one straight wall of undecided cells. */
export function lineOf(size: Size, line: readonly Constraint[]): '1-2-1' | '1-2-2-1' | undefined {
  const name = line.map(({ mines }) => mines).join('-');
  if (name !== '1-2-1' && name !== '1-2-2-1') return undefined;
  const clues = line.map(({ clue }) => clue);
  const wall = [...new Set(line.slice(1, -1).flatMap(({ cells }) => cells))];
  const isRow = clues.every((clue, place) => distanceSquared(size, clue, clues[0] ?? 0) === place ** 2);
  return isRow && isStraight(size, clues) && wall.length === line.length && isStraight(size, wall)
    ? name
    : undefined;
}

const isStraight = (size: Size, cells: readonly number[]) =>
  [columnOf, rowOf].some((along) => new Set(cells.map((cell) => along(size, cell))).size === 1);

/**
 * The numbers with the corner's own in second place, if one stands on a corner of open ground, with
 * undecided cells on two sides, and the others are its neighbours along the two walls.
 */
function aroundCorner(size: Size, constraints: readonly Constraint[]): Constraint[] | undefined {
  for (const corner of constraints.length <= 3 ? constraints : []) {
    const sides = corner.cells.filter((cell) => areSideBySide(size, cell, corner.clue));
    const [one, other] = constraints.filter((each) => each !== corner);
    if (!one || sides.length !== 2 || isStraight(size, sides)) continue;
    if (other?.cells.some((cell) => one.cells.includes(cell))) continue;
    if ([one, other ?? one].every(({ clue }) => areSideBySide(size, clue, corner.clue)))
      return other ? [one, corner, other] : [one, corner];
  }
  return undefined;
}
