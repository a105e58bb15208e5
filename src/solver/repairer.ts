import type { Budget } from './arrangements';
import type { DraftLayout } from './draft';
import { Fact } from './knowledge';

/** Draws for each unknown cell before a repair accepts any move, and again before it fails. */
const DRAWS_PER_CELL = 3;

/**
 * Left to chance, repairs would push mines away from the first dig and widen the openings, since both
 * help a solver. So they take turns at adding and removing a mine by the clues, and keep the number of
 * zeros that the uniform draw had.
 */
export class Repairer {
  private readonly draft: DraftLayout;
  private readonly hardest: number;
  private readonly zeros: number;
  /** Mines brought to the clues, less mines taken from them. */
  private surplus = 0;

  constructor(draft: DraftLayout, hardest: number) {
    this.hardest = hardest;
    this.draft = draft;
    this.zeros = draft.zeros;
  }

  /** Moves one mine so that the solver gets further, if such a move turns up. */
  repair(budget: Budget): boolean {
    const patience = DRAWS_PER_CELL * this.draft.knowledge.unknownLeft;
    for (let draw = 0; draw < 2 * patience; draw++) {
      budget.left--;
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
    if ((!isStrict || draft.zeros <= mostZeros) && draft.advance(this.hardest)) {
      this.surplus += change;
      return true;
    }
    draft.swap(cell, other);
    return false;
  }
}
