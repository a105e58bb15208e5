import { areaOf } from '../core/grid';
import type { Field } from '../core/levels';
import type { Random } from '../core/random';
import { type Deduction, Fact, Knowledge, kindOf } from './knowledge';

/**
 * A field that is being solved and changed at once. A simple step decides every cell that only one of
 * its clues touches, so the cells still unknown count in both of its clues or in neither. Moving mines
 * among unknown cells therefore never spoils a step already taken.
 */
export class DraftLayout {
  /** 1 for each cell with a mine. */
  readonly mined: Uint8Array;
  knowledge: Knowledge;
  /** Cells with no mine in or beside them. */
  zeros: number;
  /** The hardest kind of step taken since all the mines were laid. */
  hardestTaken = 0;

  private readonly field: Field;
  private readonly random: Random;
  /** The mines in each cell's 3×3, which for a safe cell is its number. */
  private readonly numbers: Int8Array;
  private steps: Deduction[];
  /** Every unknown cell, and some that have become known since they were last drawn. */
  private pool: number[] = [];

  /** `opening` is the cells that the first dig is sure to open. */
  constructor(field: Field, opening: readonly number[], random: Random) {
    this.field = field;
    this.random = random;
    this.mined = new Uint8Array(areaOf(field));
    this.numbers = new Int8Array(areaOf(field));
    this.zeros = areaOf(field);
    this.steps = [{ clues: [], safe: opening, mines: [] }];
    this.knowledge = new Knowledge(field);
    this.layAgainAfter(1);
  }

  get stepCount(): number {
    return this.steps.length;
  }

  /** Whether every safe cell is open. */
  get cleared(): boolean {
    return this.knowledge.unknownLeft === this.knowledge.minesLeft;
  }

  /** Keeps the first `kept` steps, and lays the mines of all other cells afresh, uniformly. */
  layAgainAfter(kept: number): void {
    this.steps = this.steps.slice(0, kept);
    if (kept === 1) this.hardestTaken = 0;
    this.knowledge = new Knowledge(this.field);
    for (const step of this.steps) this.take(step);
    this.pool = this.knowledge.cellsThatAre(Fact.unknown);
    let minesLeft = this.knowledge.minesLeft;
    let cellsLeft = this.pool.length;
    for (const cell of this.pool) {
      const mined = this.random() * cellsLeft-- < minesLeft ? 1 : 0;
      if (mined !== this.mined[cell]) this.toggle(cell);
      minesLeft -= mined;
    }
  }

  /** Solves as far as simple steps up to the `hardest` kind go, and tells whether it got anywhere. */
  advance(hardest: number): boolean {
    const before = this.steps.length;
    for (let step = this.knowledge.next(hardest); step; step = this.knowledge.next(hardest)) this.add(step);
    return this.steps.length > before;
  }

  /** Unlike a simple step, a hard one can be spoilt by a later move of a mine. */
  add(step: Deduction, kind: number = kindOf(step)): void {
    this.hardestTaken = Math.max(this.hardestTaken, kind);
    this.steps.push(step);
    this.take(step);
  }

  /** Moves the mine of one of two unknown cells to the other. Doing it again moves it back. */
  swap(one: number, other: number): void {
    this.toggle(one);
    this.toggle(other);
  }

  /** Any unknown cell, each equally likely. There must be one. */
  drawUnknown(): number {
    for (;;) {
      const place = Math.floor(this.random() * this.pool.length);
      const cell = this.pool[place] ?? 0;
      if (this.knowledge.facts[cell] === Fact.unknown) return cell;
      this.pool[place] = this.pool.at(-1) ?? 0;
      this.pool.pop();
    }
  }

  /** An unknown cell that is safe if `cell` is a mine, and the reverse. A stuck draft has both kinds. */
  drawUnlike(cell: number): number {
    for (;;) {
      const other = this.drawUnknown();
      if (this.mined[other] !== this.mined[cell]) return other;
    }
  }

  private toggle(cell: number): void {
    const change = this.mined[cell] ? -1 : 1;
    this.mined[cell] = change > 0 ? 1 : 0;
    for (const next of [cell, ...this.knowledge.neighboursOf(cell)]) {
      const was = this.numbers[next] ?? 0;
      this.numbers[next] = was + change;
      if (was === 0 || was + change === 0) this.zeros -= change;
      if (this.knowledge.facts[next] === Fact.clue) this.knowledge.addToClue(next, change);
    }
  }

  private take({ safe, mines }: Deduction): void {
    for (const cell of mines) this.knowledge.decide(cell, Fact.mine);
    for (const cell of safe) this.knowledge.open(cell, this.numbers[cell] ?? 0);
  }
}
