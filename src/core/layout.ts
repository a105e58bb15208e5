import { allCells, areaOf, neighbours, type Size } from './grid';
import type { Field } from './levels';
import { type Random, sample } from './random';

export interface Layout extends Size {
  readonly mines: readonly number[];
}

/** In a table of clues, the value of a cell that holds a mine. */
export const MINED = 9;

/** Each cell's number, or `MINED`. */
export function cluesOf(layout: Layout): Uint8Array {
  const clues = new Uint8Array(areaOf(layout));
  for (const mine of layout.mines) {
    for (const cell of neighbours(layout, mine)) clues[cell] = (clues[cell] ?? 0) + 1;
  }
  for (const mine of layout.mines) clues[mine] = MINED;
  return clues;
}

export interface Difficulty {
  /** 3BV: the fewest digs that clear the field. */
  bbbv: number;
  /** Connected areas of zeros. */
  openings: number;
  /** Connected groups of numbers that no opening reaches. */
  islands: number;
}

/** With `isOpen`, counts only what a player has opened so far. */
export function difficultyOf(layout: Layout, isOpen: (cell: number) => boolean = () => true): Difficulty {
  const clues = cluesOf(layout);
  const isZero = (cell: number) => clues[cell] === 0;
  const cells = allCells(layout).filter(isOpen);
  const lone = cells.filter(
    (cell) => clues[cell] !== MINED && ![cell, ...neighbours(layout, cell)].some(isZero),
  );
  const openings = countGroups(layout, cells.filter(isZero));
  return { bbbv: openings + lone.length, openings, islands: countGroups(layout, lone) };
}

function countGroups(size: Size, cells: number[]): number {
  const left = new Set(cells);
  let groups = 0;
  for (const start of left) {
    groups++;
    left.delete(start);
    const group = [start];
    for (const cell of group) group.push(...neighbours(size, cell).filter((next) => left.delete(next)));
  }
  return groups;
}

/** How many layouts are tried for one that the first dig does not clear. A few fields have none. */
export const MAX_LAYOUT_TRIES = 300;

/** The first dig always falls in an opening, so it wins a layout that has nothing else. */
export const isWonByFirstDig = (layout: Layout): boolean => difficultyOf(layout).bbbv <= 1;

/** Uniformly random mines outside the 3×3 around `first`, laid again if that dig alone would win. */
export function randomMines(field: Field, first: number, random: Random): number[] {
  const spared = [first, ...neighbours(field, first)];
  const candidates = allCells(field).filter((cell) => !spared.includes(cell));
  for (let tries = 1; ; tries++) {
    const mines = sample(candidates, field.mineCount, random).sort((a, b) => a - b);
    const isLast = tries === MAX_LAYOUT_TRIES || mines.length === candidates.length;
    if (isLast || !isWonByFirstDig({ ...field, mines })) return mines;
  }
}
