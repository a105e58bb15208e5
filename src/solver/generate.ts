import { allCells, areaOf, neighbours } from '../core/grid';
import { isWonByFirstDig, MAX_LAYOUT_TRIES } from '../core/layout';
import { type Field, randomFieldProblem } from '../core/levels';
import type { Random } from '../core/random';
import { DraftLayout } from './draft';
import { Fact } from './knowledge';

/** In cells drawn or laid again: a few seconds of a desktop's time. */
const WORK_LIMIT = 30_000_000;
/** Draws for each unknown cell before a repair accepts any move, and again before it fails. */
const DRAWS_PER_CELL = 3;
/** How many steps are taken back when a repair fails, and how that grows while it keeps failing. */
const STEPS_BACK = { first: 6, growth: 1.3 };

/**
 * Sorted mines that the simple steps clear from `first`, or null at the work limit. It lays them
 * uniformly, solves, and wherever it is stuck moves a single mine so that it can go on.
 */
export function generateNoGuess(field: Field, first: number, random: Random): number[] | null {
  if (randomFieldProblem(field)) return null;
  const draft = new DraftLayout(field, [first, ...neighbours(field, first)], random);
  const repairer = new Repairer(draft);
  let stepsBack = STEPS_BACK.first;
  let fewestUnknown = areaOf(field);
  /** Layouts that the first dig wins outright. One serves where no other is found. */
  const outright: number[][] = [];

  for (let layings = 0; repairer.draws + layings * areaOf(field) < WORK_LIMIT; layings++) {
    draft.advance();
    while (!draft.cleared && repairer.repair());
    if (draft.cleared) {
      const mines = allCells(field).filter((cell) => draft.mined[cell]);
      if (!isWonByFirstDig({ ...field, mines }) || outright.push(mines) === MAX_LAYOUT_TRIES) return mines;
      draft.layAgainAfter(1);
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
  return outright[0] ?? null;
}

/**
 * Left to chance, repairs would push mines away from the first dig and widen the openings, since both
 * help a solver. So they take turns at adding and removing a mine by the clues, and keep the number of
 * zeros that the uniform draw had.
 */
class Repairer {
  draws = 0;

  private readonly draft: DraftLayout;
  private readonly zeros: number;
  /** Mines brought to the clues, less mines taken from them. */
  private surplus = 0;

  constructor(draft: DraftLayout) {
    this.draft = draft;
    this.zeros = draft.zeros;
  }

  /** Moves one mine so that the solver gets further, if such a move turns up. */
  repair(): boolean {
    const patience = DRAWS_PER_CELL * this.draft.knowledge.unknownLeft;
    for (let draw = 0; draw < 2 * patience; draw++) {
      this.draws++;
      if (this.tryMove(draw < patience)) return true;
    }
    return false;
  }

  private tryMove(isStrict: boolean): boolean {
    const { draft } = this;
    const { facts, neighboursOf } = draft.knowledge;
    const cell = draft.drawUnknown();
    const change = draft.mined[cell] ? -1 : 1;
    if (isStrict && change * this.surplus > 0) return false;
    if (!neighboursOf(cell).some((next) => facts[next] === Fact.clue)) return false;
    const other = draft.drawUnlike(cell);

    const mostZeros = Math.max(this.zeros, draft.zeros - 1);
    draft.swap(cell, other);
    if ((!isStrict || draft.zeros <= mostZeros) && draft.advance()) {
      this.surplus += change;
      return true;
    }
    draft.swap(cell, other);
    return false;
  }
}
