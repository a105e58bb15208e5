import type { Size } from '../core/grid';

/*
 * A set of a cell's neighbours is a mask with a byte for each of the three rows. The spare bits in each
 * byte let a mask slide two cells sideways onto another clue's without wrapping.
 */
const ROW_BITS = 8;
const LEFT = 0x010101;
const CENTRE_BIT = ROW_BITS + 1;

/** For each cell, the mask of those of its neighbours whose value in `cells` is 0. */
export function neighbourMasks({ width, height }: Size, cells: Uint8Array): Int32Array {
  const masks = new Int32Array(cells.length);
  for (let y = 0; y < height; y++) {
    // The 3×3 slides along the row, taking in a new column on its right.
    let square = 0;
    for (let x = 0; x <= width; x++) {
      const cell = y * width + x;
      square = (square >> 1) & (LEFT | (LEFT << 1));
      if (x < width) {
        if (y > 0 && cells[cell - width] === 0) square |= 4;
        if (cells[cell] === 0) square |= 4 << ROW_BITS;
        if (y < height - 1 && cells[cell + width] === 0) square |= 4 << (2 * ROW_BITS);
      }
      if (x > 0) masks[cell - 1] = square & ~(1 << CENTRE_BIT);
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
