import { allCells, cellAt, columnOf, distanceSquared, rowOf } from '../../core/grid';
import { type Random, seededRandom } from '../../core/random';
import { isNumber, Tile, type View } from '../../core/view';
import type { Role } from '../../terrains/place/types';

/** What a cell is used for. */
export const Use = {
  free: 0,
  road: 1,
  water: 2,
  deck: 3,
  tree: 4,
  crater: 5,
  built: 6,
  field: 7,
  pasture: 8,
  outside: 9,
} as const;

export type FieldPoint = readonly [x: number, y: number];

/** The two in front come first. */
export const SIDES: readonly FieldPoint[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A thing at a point of the field. `choice`, from 0 to 1, picks one of the terrain's things for its role. */
export interface PlaceSpot {
  role: Role;
  x: number;
  y: number;
  scale: number;
  choice: number;
}

/** A won island, in the terms that all terrains share. Points are in cells. */
export interface PlacePlan {
  spots: PlaceSpot[];
  /** Each runs through the middles of cells, from what it serves to a square or to an earlier path. */
  paths: { points: FieldPoint[]; width: number }[];
  squares: { x: number; y: number; radius: number }[];
  /** Bridges and jetties, along one of the field's axes. */
  decks: { from: FieldPoint; to: FieldPoint }[];
  fields: { x: number; y: number; choice: number }[];
  /** Some of a role go to and fro along each, in file. */
  walks: { role: Role; points: FieldPoint[]; count: number; choice: number }[];
  /** The middles of the cells on a shore. */
  shores: FieldPoint[];
}

/** The island while it is being planned. */
export class Site {
  readonly width: number;
  readonly height: number;
  readonly cells: number[];
  readonly uses: Uint8Array;
  readonly random: Random;
  readonly plan: PlacePlan = {
    spots: [],
    paths: [],
    squares: [],
    decks: [],
    fields: [],
    walks: [],
    shores: [],
  };
  /** Each cell's distance from the edge of the nearest village, farm or pasture. */
  readonly remoteness: Float32Array;
  private readonly phases: number[];

  constructor(view: View, seed: number) {
    this.width = view.width;
    this.height = view.height;
    this.cells = allCells(view);
    this.random = seededRandom(view.tiles.reduce((sum, tile) => (Math.imul(sum, 31) + tile) | 0, seed | 0));
    this.phases = Array.from({ length: 8 }, () => this.random() * 7);
    this.uses = usesOf(view, this.random);
    this.remoteness = new Float32Array(this.cells.length).fill(99);
  }

  /** The use of the cell so far across and down from another. */
  useBy(cell: number, dx = 0, dy = 0): number {
    const x = columnOf(this, cell) + dx;
    return x < 0 || x >= this.width ? Use.outside : (this.uses[this.step(cell, dx, dy)] ?? Use.outside);
  }

  step(cell: number, dx: number, dy: number): number {
    return cell + dx + dy * this.width;
  }

  middleOf(cell: number): FieldPoint {
    return [columnOf(this, cell) + 0.5, rowOf(this, cell) + 0.5];
  }

  distance(from: number, to: number): number {
    return Math.sqrt(distanceSquared(this, from, to));
  }

  /** The share of the square of cells round one that has a use. */
  shareOf(use: number, cell: number, reach: number): number {
    const { uses, width, height } = this;
    const column = columnOf(this, cell);
    const row = rowOf(this, cell);
    const left = Math.max(0, column - reach);
    const right = Math.min(width - 1, column + reach);
    let count = 0;
    for (let y = Math.max(0, row - reach); y <= row + reach && y < height; y++) {
      for (let x = left; x <= right; x++) if (uses[y * width + x] === use) count++;
    }
    return count / (2 * reach + 1) ** 2;
  }

  /** The free cells within a distance of one. */
  freeNear(cell: number, reach: number): number[] {
    const found: number[] = [];
    const most = Math.floor(reach);
    for (let dy = -most; dy <= most; dy++) {
      for (let dx = -most; dx <= most; dx++) {
        if (Math.hypot(dx, dy) <= reach && this.useBy(cell, dx, dy) === Use.free)
          found.push(this.step(cell, dx, dy));
      }
    }
    return found;
  }

  /** From 0 to 1, and slow to change from cell to cell, so that things of one kind stand together. There are two kinds. */
  drift(cell: number, kind: 0 | 1): number {
    const [x, y] = this.middleOf(cell);
    const wave = (place: number, along: number) => Math.sin(along + (this.phases[kind * 4 + place] ?? 0));
    return 0.5 + 0.25 * (wave(0, x * 0.34 + wave(1, y * 0.3)) + wave(2, y * 0.39 + wave(3, x * 0.23)));
  }

  /** Keeps the woods back from a cell. */
  clear(cell: number, radius: number): void {
    const reach = Math.ceil(radius) + 12;
    const [column, row] = [columnOf(this, cell), rowOf(this, cell)];
    for (let y = Math.max(0, row - reach); y < Math.min(this.height, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x < Math.min(this.width, column + reach); x++) {
        const [other, away] = [cellAt(this, x, y), Math.sqrt((x - column) ** 2 + (y - row) ** 2) - radius];
        this.remoteness[other] = Math.min(this.remoteness[other] ?? 0, away);
      }
    }
  }

  /** Puts a thing so far from the middle of a cell. */
  put(role: Role, cell: number, scale = 1, [dx, dy]: FieldPoint = [0, 0], choice = this.random()): void {
    const [x, y] = this.middleOf(cell);
    this.plan.spots.push({ role, x: x + dx, y: y + dy, scale, choice });
  }

  /** An offset of up to `reach` each way. */
  scatter(reach: number): FieldPoint {
    return [(this.random() * 2 - 1) * reach, (this.random() * 2 - 1) * reach];
  }
}

/** The cells with the highest score first. */
export const ranked = (cells: readonly number[], score: (cell: number) => number): number[] =>
  cells
    .map((cell) => ({ cell, score: score(cell) }))
    .sort((a, b) => b.score - a.score || a.cell - b.cell)
    .map(({ cell }) => cell);

/** A duel can be won with ground still closed. Chance then plants as many trees there as it has mines. */
function usesOf({ tiles, mineCount }: View, random: Random): Uint8Array {
  const count = (test: (tile: number) => boolean) => tiles.reduce((sum, tile) => sum + Number(test(tile)), 0);
  const mines = mineCount - count((tile) => tile === Tile.blown);
  const flags = count((tile) => tile === Tile.flag);
  const trusted = flags <= mines ? flags : 0;
  const share = (mines - trusted) / (count((tile) => !isNumber(tile) && tile !== Tile.blown) - trusted);
  return tiles.map((tile) => {
    if (isNumber(tile)) return tile === 0 ? Use.water : Use.free;
    if (tile === Tile.blown) return Use.crater;
    return (tile === Tile.flag && trusted > 0) || random() < share ? Use.tree : Use.free;
  });
}
