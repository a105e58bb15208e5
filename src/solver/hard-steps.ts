import type { Budget } from './arrangements';
import { type Constraint, constraintsOf, overlapsOf } from './constraints';
import { type Count, jointStep } from './joint';
import { type Deduction, Fact, type Knowledge } from './knowledge';
import { analyse } from './probabilities';

/** The most numbers that a person is asked to hold in mind at once. */
export const MOST_CLUES = 5;
/** In sets of numbers tried: a few tenths of a second of a desktop's time. */
export const SETS_LIMIT = 100_000;

/** Going over this many cells takes about as long as trying one set. */
export const CELLS_PER_SET = 16;

export interface HardStep extends Deduction {
  /** It needs the count of mines. */
  readonly counts: boolean;
}

const provesSomething = ({ safe, mines }: Deduction) => safe.length + mines.length > 0;

/**
 * Where the simple steps have run out: the steps of three to five numbers, or else of the count with up to five,
 * those with the fewest numbers first. `probabilities` tell it which cells are worth a search.
 */
export function* hardSteps(
  knowledge: Knowledge,
  probabilities: Float64Array,
  budget: Budget,
): Generator<HardStep, undefined> {
  const cells = knowledge.cellsThatAre(Fact.unknown);
  const isCertain = (cell: number) => probabilities[cell] === 0 || probabilities[cell] === 1;
  if (!cells.some(isCertain)) return;
  const constraints = constraintsOf(knowledge);

  for (const set of linkedSets(constraints, isCertain)) {
    if (budget.left-- <= 0) return;
    const step = jointStep(set);
    if (provesSomething(step)) yield { ...step, counts: false };
  }
  const count = { cells, mines: knowledge.minesLeft };
  for (let size = 0; size <= MOST_CLUES; size++) {
    for (const set of setsThatReach(count, constraints, size)) {
      if (budget.left-- <= 0) return;
      const step = jointStep(set, count);
      if (provesSomething(step)) yield { ...step, counts: true };
    }
  }
}

/** Any one of the shortest of them. The exact count that it makes first is charged by the field's size. */
export function firstHardStep(knowledge: Knowledge, budget: Budget): HardStep | undefined {
  budget.left -= knowledge.facts.length / CELLS_PER_SET;
  const analysis = budget.left > 0 && analyse(knowledge);
  return analysis && analysis.ok
    ? hardSteps(knowledge, analysis.value.probabilities, budget).next().value
    : undefined;
}

/** Each set of three to five constraints that shared cells link, and that touches a certain cell. */
function* linkedSets(
  constraints: readonly Constraint[],
  isCertain: (cell: number) => boolean,
): Generator<Constraint[]> {
  const overlaps = overlapsOf(constraints);
  /** A constraint that has been offered to a set is not offered again, so no set comes twice. */
  function* grow(
    set: Constraint[],
    offers: Constraint[],
    offered: Constraint[],
    size: number,
  ): Generator<Constraint[]> {
    for (const [place, next] of offers.entries()) {
      if (set.length + 1 === size) yield [...set, next];
      else {
        const fresh = (overlaps.get(next) ?? []).filter((other) => !offered.includes(other));
        yield* grow([...set, next], [...offers.slice(place + 1), ...fresh], [...offered, ...fresh], size);
      }
    }
  }
  const starts = constraints.filter(({ cells }) => cells.some(isCertain));
  for (let size = 3; size <= MOST_CLUES; size++)
    for (const [place, start] of starts.entries()) yield* grow([], [start], starts.slice(0, place + 1), size);
}

/** The count adds nothing to a set of numbers unless they could take all its mines, or all its safe cells. */
function* setsThatReach(
  count: Count,
  constraints: readonly Constraint[],
  size: number,
): Generator<Constraint[]> {
  const safeIn = ({ cells, mines }: Count) => cells.length - mines;
  const mostMines = constraints.reduce((most, { mines }) => Math.max(most, mines), 0);
  const mostSafe = constraints.reduce((most, each) => Math.max(most, safeIn(each)), 0);
  function* grow(set: Constraint[], from: number, mines: number, safe: number): Generator<Constraint[]> {
    const places = size - set.length;
    if (mines > places * mostMines && safe > places * mostSafe) return;
    if (places === 0) return yield set;
    for (const [place, next] of constraints.slice(from).entries())
      yield* grow([...set, next], from + place + 1, mines - next.mines, safe - safeIn(next));
  }
  yield* grow([], 0, count.mines, safeIn(count));
}
