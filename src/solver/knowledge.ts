import { areaOf } from '../core/grid';
import type { Field } from '../core/levels';
import { isNumber, Tile } from '../core/view';
import { cellsIn, lowestBit, mirrorOf, neighbourMasks, offsetOf, sizeOf, slide } from './neighbourhood';
import type { Position } from './position';

export const Fact = { unknown: 0, safe: 1, mine: 2, clue: 3 } as const;

/** The kinds of step, from the easiest. `lastMine` is the count at its plainest: every mine has been found. */
export const Step = { single: 1, pair: 2, lastMine: 3, hard: 4 } as const;

/**
 * One step that a person can take, from one clue, two, or none (when every mine has been found).
 * Of two clues, the first has the `mines` beside it and the second the `safe` cells.
 */
export interface Deduction {
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

export const kindOf = (simple: Deduction): number => simple.clues.length || Step.lastMine;

/** Cells waiting for a second look, first come first served, each at most once. */
class CellQueue {
  private readonly cells: number[] = [];
  private readonly waiting: Uint8Array;
  private taken = 0;

  constructor(area: number) {
    this.waiting = new Uint8Array(area);
  }

  add(cell: number): void {
    if (this.waiting[cell]) return;
    this.waiting[cell] = 1;
    this.cells.push(cell);
  }

  /** -1 when there is none. */
  take(): number {
    if (this.taken === this.cells.length) {
      this.taken = this.cells.length = 0;
      return -1;
    }
    const cell = this.cells[this.taken++] ?? -1;
    this.waiting[cell] = 0;
    return cell;
  }
}

/** What is known of a field so far. It looks again only at the clues that a change has touched. */
export class Knowledge {
  /** A `Fact` for each cell. */
  readonly facts: Uint8Array;
  /** Mines not yet found. */
  minesLeft: number;
  unknownLeft: number;
  /** Set once a clue is seen to want more mines than it has room for, or fewer than none. */
  contradictory = false;

  private readonly width: number;
  private readonly around: Int32Array;
  private readonly unknownAround: Int32Array;
  private readonly wanted: Int8Array;
  private readonly singles: CellQueue;
  private readonly pairs: CellQueue;

  /** Without `tiles`, it knows nothing yet. */
  constructor(field: Field, tiles?: Uint8Array) {
    const area = areaOf(field);
    this.facts = new Uint8Array(area);
    this.minesLeft = field.mineCount;
    this.unknownLeft = area;
    this.width = field.width;
    this.around = neighbourMasks(field, this.facts);
    this.wanted = new Int8Array(area);
    this.singles = new CellQueue(area);
    this.pairs = new CellQueue(area);

    for (let cell = 0; tiles && cell < area; cell++) {
      const tile = tiles[cell];
      if (!isNumber(tile)) continue;
      this.facts[cell] = Fact.clue;
      this.unknownLeft--;
      this.addToClue(cell, tile);
    }
    this.unknownAround = neighbourMasks(field, this.facts);
    // A mine that armour took stays in sight.
    for (
      let cell = tiles?.indexOf(Tile.blown) ?? -1;
      tiles && cell >= 0;
      cell = tiles.indexOf(Tile.blown, cell + 1)
    )
      this.decide(cell, Fact.mine);
  }

  static of(position: Position): Knowledge {
    return new Knowledge(position, position.tiles);
  }

  neighboursOf = (cell: number): number[] => cellsIn(this.around[cell] ?? 0, cell, this.width);
  unknownBeside = (cell: number): number[] => cellsIn(this.unknownAround[cell] ?? 0, cell, this.width);
  /** How many of a clue's mines are still among its unknown neighbours. */
  wantedBy = (clue: number): number => this.wanted[clue] ?? 0;

  cellsThatAre(fact: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.facts.length; cell++) if (this.facts[cell] === fact) cells.push(cell);
    return cells;
  }

  /** Learns what an unknown cell is. */
  decide(cell: number, fact: typeof Fact.safe | typeof Fact.mine): void {
    const mines = fact === Fact.mine ? 1 : 0;
    this.facts[cell] = fact;
    this.unknownLeft--;
    this.minesLeft -= mines;
    for (let rest = this.around[cell] ?? 0; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const next = cell + offsetOf(bit, this.width);
      this.unknownAround[next] = (this.unknownAround[next] ?? 0) & ~(1 << mirrorOf(bit));
      this.wanted[next] = (this.wanted[next] ?? 0) - mines;
      if (this.facts[next] === Fact.clue) this.singles.add(next);
    }
  }

  /** Learns that an unknown cell is safe, and its number. */
  open(cell: number, number: number): void {
    this.decide(cell, Fact.safe);
    this.facts[cell] = Fact.clue;
    this.addToClue(cell, number);
  }

  /** Adds to a clue's number. */
  addToClue(clue: number, change: number): void {
    this.wanted[clue] = (this.wanted[clue] ?? 0) + change;
    this.singles.add(clue);
  }

  /**
   * The simplest step there is, up to the `hardest` kind, or null. The caller must decide or open its cells
   * before asking again.
   */
  next(hardest: number = Step.lastMine): Deduction | null {
    for (let clue = this.singles.take(); clue >= 0; clue = this.singles.take()) {
      const found = this.fromOne(clue);
      if (found) return found;
    }
    if (hardest < Step.pair) return null;
    for (let clue = this.pairs.take(); clue >= 0; clue = this.pairs.take()) {
      const found = this.fromTwo(clue);
      if (found) return found;
    }
    if (hardest < Step.lastMine || this.minesLeft !== 0 || this.unknownLeft === 0) return null;
    return { clues: [], safe: this.cellsThatAre(Fact.unknown), mines: [] };
  }

  /** Takes every step that needs no new number, showing each to `observe` just before it is taken. */
  deduceAll(observe?: (step: Deduction) => void): this {
    for (let step = this.next(); step; step = this.next()) {
      observe?.(step);
      for (const cell of step.mines) this.decide(cell, Fact.mine);
      for (const cell of step.safe) this.decide(cell, Fact.safe);
    }
    return this;
  }

  private fromOne(clue: number): Deduction | null {
    const room = sizeOf(this.unknownAround[clue] ?? 0);
    const wanted = this.wanted[clue] ?? 0;
    if (wanted < 0 || wanted > room) this.contradictory = true;
    else if (room === 0) return null;
    else if (wanted === 0) return { clues: [clue], safe: this.unknownBeside(clue), mines: [] };
    else if (wanted === room) return { clues: [clue], safe: [], mines: this.unknownBeside(clue) };
    else this.pairs.add(clue);
    return null;
  }

  /** If one clue wants so many more mines than another that its own cells must all hold one, they do. */
  private fromTwo(clue: number): Deduction | null {
    const { width, facts, unknownAround, wanted } = this;
    const ours = unknownAround[clue] ?? 0;
    if (ours === 0) return null;
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        // An index that wraps to another row is harmless: masks stop at the edge, so nothing is shared.
        const other = clue + dy * width + dx;
        if (other < 0 || other >= facts.length || facts[other] !== Fact.clue) continue;
        const theirs = unknownAround[other] ?? 0;
        const onlyOurs = ours & ~slide(theirs, dx, dy);
        if (onlyOurs === ours) continue;
        const onlyTheirs = theirs & ~slide(ours, -dx, -dy);
        if (onlyOurs === 0 && onlyTheirs === 0) continue;
        const excess = (wanted[clue] ?? 0) - (wanted[other] ?? 0);
        const weAreFuller = excess === sizeOf(onlyOurs);
        if (!weAreFuller && -excess !== sizeOf(onlyTheirs)) continue;

        this.pairs.add(clue);
        const here = cellsIn(onlyOurs, clue, width);
        const there = cellsIn(onlyTheirs, other, width);
        return weAreFuller
          ? { clues: [clue, other], mines: here, safe: there }
          : { clues: [other, clue], mines: there, safe: here };
      }
    }
    return null;
  }
}
