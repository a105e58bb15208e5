import type { Grade } from '../core/grades';
import { allCells, areaOf, neighbours } from '../core/grid';
import { isWonByFirstDig, MAX_LAYOUT_TRIES } from '../core/layout';
import { type Field, randomFieldProblem } from '../core/levels';
import type { Random } from '../core/random';
import type { Budget } from './arrangements';
import { DraftLayout } from './draft';
import { hardestStepIn } from './grade';
import { CELLS_PER_SET, firstHardStep } from './hard-steps';
import { Step } from './knowledge';
import { Repairer } from './repairer';

/** In cells drawn or laid again: a few seconds of a desktop's time. */
const WORK_LIMIT = 30_000_000;
/** Less, because a field may have no layout of a grade, and the player is waiting to hear that. */
const GRADED_WORK_LIMIT = 2_000_000;
/** A search for a rare grade spends its time on solving fresh layouts, which costs this much a cell. */
const SOLVING_COST = 8;
/** How many sets of numbers are tried for a hard step before a mine is moved instead. */
const SETS_PER_STEP = 300;
/** How many steps are taken back when a repair fails, and how that grows while it keeps failing. */
const STEPS_BACK = { first: 6, growth: 1.3 };
/** A field that only ends on the last mine being found is hard by the rule, but too plain to be offered as such. */
const HARDEST_STEP = { easy: Step.single, tricky: Step.pair, hard: Step.hard };

/** Sorted mines that the simple steps clear from `first`, or null at the work limit. */
export function generateNoGuess(field: Field, first: number, random: Random): number[] | null {
  if (randomFieldProblem(field)) return null;
  /** Layouts that the first dig wins outright. One serves where no other is found. */
  const outright: number[][] = [];
  for (const mines of solvableLayouts(field, first, random, Step.lastMine, { left: WORK_LIMIT }))
    if (!isWonByFirstDig({ ...field, mines }) || outright.push(mines) === MAX_LAYOUT_TRIES) return mines;
  return outright[0] ?? null;
}

/** Sorted mines that have `grade` from `first`, or null at the work limit. */
export function generateGraded(field: Field, first: number, grade: Grade, random: Random): number[] | null {
  if (randomFieldProblem(field)) return null;
  const wanted = HARDEST_STEP[grade];
  const budget = { left: GRADED_WORK_LIMIT };
  for (const mines of solvableLayouts(field, first, random, wanted, budget, wanted)) {
    const layout = { ...field, mines };
    // Moving a mine can open an easier way, or spoil a hard step.
    const hardest = inSets(budget, budget.left, (sets) => hardestStepIn(layout, first, sets));
    budget.left -= SOLVING_COST * areaOf(field);
    if (hardest === wanted && !isWonByFirstDig(layout)) return mines;
  }
  return null;
}

/**
 * Lays mines uniformly, solves with steps up to the `hardest` kind, and wherever it is stuck moves a single mine
 * so that it can go on. It passes over a layout that took no step of the `needed` kind.
 */
function* solvableLayouts(
  field: Field,
  first: number,
  random: Random,
  hardest: number,
  budget: Budget,
  needed: number = Step.single,
): Generator<number[]> {
  const draft = new DraftLayout(field, [first, ...neighbours(field, first)], random);
  let repairer = new Repairer(draft, hardest);
  let stepsBack = STEPS_BACK.first;
  let fewestUnknown = areaOf(field);

  const takeHardStep = () => {
    const step = inSets(budget, SETS_PER_STEP * CELLS_PER_SET + areaOf(field), (sets) =>
      firstHardStep(draft.knowledge, sets),
    );
    if (!step) return false;
    draft.add(step, Step.hard);
    draft.advance(hardest);
    return true;
  };

  for (; budget.left > 0; budget.left -= areaOf(field)) {
    draft.advance(hardest);
    while (!draft.cleared && ((hardest === Step.hard && takeHardStep()) || repairer.repair(budget)));
    if (draft.cleared) {
      if (draft.hardestTaken >= needed) yield allCells(field).filter((cell) => draft.mined[cell]);
      draft.layAgainAfter(1);
      if (needed > Step.single) {
        // A new draw has its own count of zeros to keep.
        repairer = new Repairer(draft, hardest);
        budget.left -= SOLVING_COST * areaOf(field);
      }
      continue;
    }
    // Walled in by mines, or left with a last few cells that no move of a mine tells apart.
    const { unknownLeft } = draft.knowledge;
    const startedOver = stepsBack >= draft.stepCount;
    if (unknownLeft < fewestUnknown || startedOver) {
      stepsBack = STEPS_BACK.first;
      fewestUnknown = unknownLeft;
    } else stepsBack *= STEPS_BACK.growth;
    draft.layAgainAfter(Math.max(1, draft.stepCount - Math.ceil(stepsBack)));
  }
}

/** Lends at most `cells` of the budget to a search that counts in sets of numbers. */
function inSets<Found>(budget: Budget, cells: number, search: (sets: Budget) => Found): Found {
  const sets = { left: cells / CELLS_PER_SET };
  const found = search(sets);
  budget.left -= cells - sets.left * CELLS_PER_SET;
  return found;
}
