import { areaOf, type Size } from '../core/grid';

/*
 * A set of a cell's neighbours is a mask with a byte for each of the three rows. The spare bits in each
 * byte let a mask slide two cells sideways onto another clue's without wrapping.
 */
const ROW_BITS = 8;
const TOP = 0x000007;
const BOTTOM = 0x070000;
const LEFT = 0x010101;
const RIGHT = 0x040404;
const CENTRE_BIT = ROW_BITS + 1;

/** For each cell, the mask of all its neighbours. */
export function neighbourMasks(size: Size): Int32Array {
  const { width, height } = size;
  const masks = new Int32Array(areaOf(size));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sides = (x === 0 ? LEFT : 0) | (x === width - 1 ? RIGHT : 0);
      const ends = (y === 0 ? TOP : 0) | (y === height - 1 ? BOTTOM : 0);
      masks[y * width + x] = (TOP | BOTTOM | LEFT | RIGHT) & ~(sides | ends);
    }
  }
  return masks;
}

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** How far a bit's cell lies from the cell that the mask is about. */
export const offsetOf = (bit: number, width: number): number => ((bit >> 3) - 1) * width + (bit & 7) - 1;

/** The bit that stands for this cell in the mask of its neighbour at `bit`. */
export const mirrorOf = (bit: number): number => 2 * CENTRE_BIT - bit;

/** The mask of a cell `dx`, `dy` away, as seen from here. */
export function slide(mask: number, dx: number, dy: number): number {
  const shift = dy * ROW_BITS + dx;
  return shift < 0 ? mask >> -shift : mask << shift;
}

export function sizeOf(mask: number): number {
  const columns = (mask & LEFT) + ((mask >> 1) & LEFT) + ((mask >> 2) & LEFT);
  return (columns + (columns >> 8) + (columns >> 16)) & 15;
}

export function cellsIn(mask: number, cell: number, width: number): number[] {
  const cells: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) cells.push(cell + offsetOf(lowestBit(rest), width));
  return cells;
}
