import { columnOf, rowOf } from '../core/grid';
import { Tile, type View } from '../core/view';

/** How many cells a blast burns outward: the one that ends a game, each that it sets off, and one that armour took. */
const REACH = { fatal: 4.6, chained: 3.1, survived: 1.5 };
/** The cells that fire spreads in a second. */
const SPEED = 7;

/** How far blasts have burnt the ground at each corner of the grid, from 0 to 1, and when. */
export class Scars {
  private strengths = new Float32Array(0);
  private starts = new Float64Array(0);
  private columns = 0;

  /** `blownAt` is when each cell last changed. */
  show(view: View, blownAt: Float64Array): void {
    const { width, height, tiles, phase } = view;
    this.columns = width + 1;
    const hasScars = phase !== 'won' && tiles.includes(Tile.blown);
    this.strengths = new Float32Array(hasScars ? this.columns * (height + 1) : 0);
    this.starts = new Float64Array(this.strengths.length);
    for (let cell = 0; hasScars && cell < tiles.length; cell++) {
      if (tiles[cell] === Tile.mine) this.burn(view, cell, REACH.chained, blownAt[cell] ?? 0);
      if (tiles[cell] === Tile.blown) {
        this.burn(view, cell, phase === 'lost' ? REACH.fatal : REACH.survived, blownAt[cell] ?? 0);
      }
    }
  }

  get hasAny(): boolean {
    return this.strengths.length > 0;
  }

  strengthAt(x: number, y: number): number {
    return this.strengths[y * this.columns + x] ?? 0;
  }

  startAt(x: number, y: number): number {
    return this.starts[y * this.columns + x] ?? 0;
  }

  /** The worst of a cell's four corners. */
  worstIn(x: number, y: number): number {
    if (!this.hasAny) return 0;
    return Math.max(...[0, 1, 2, 3].map((corner) => this.strengthAt(x + (corner & 1), y + (corner >> 1))));
  }

  private burn(view: View, cell: number, reach: number, start: number): void {
    const [column, row] = [columnOf(view, cell) + 0.5, rowOf(view, cell) + 0.5];
    for (let y = Math.max(0, Math.ceil(row - reach)); y <= Math.min(view.height, row + reach); y++) {
      for (let x = Math.max(0, Math.ceil(column - reach)); x <= Math.min(view.width, column + reach); x++) {
        const away = Math.sqrt((x - column) ** 2 + (y - row) ** 2);
        const strength = 1 - (away / reach) ** 2;
        if (strength <= this.strengthAt(x, y)) continue;
        this.strengths[y * this.columns + x] = strength;
        this.starts[y * this.columns + x] = start + away / SPEED;
      }
    }
  }
}
