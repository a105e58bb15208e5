import { allCells, areaOf, neighbours, type Size, sharedNeighbours } from './grid';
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
    for (const cell of sharedNeighbours(layout, mine)) clues[cell] = (clues[cell] ?? 0) + 1;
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
  const targets = targetsOf(layout, cluesOf(layout));
  const lone = targets.lone.filter(isOpen);
  const openings = countGroups(layout, targets.zeros.filter(isOpen));
  return { bbbv: openings + lone.length, openings, islands: countGroups(layout, lone) };
}

/** What 3BV counts: the zeros, whose groups are the openings, and the numbers beside no zero. */
export function targetsOf(size: Size, clues: Uint8Array): { zeros: number[]; lone: number[] } {
  const zeros: number[] = [];
  const lone: number[] = [];
  const isZero = (cell: number) => clues[cell] === 0;
  for (let cell = 0; cell < clues.length; cell++) {
    if (isZero(cell)) zeros.push(cell);
    else if (clues[cell] !== MINED && !sharedNeighbours(size, cell).some(isZero)) lone.push(cell);
  }
  return { zeros, lone };
}

export function countGroups(size: Size, cells: readonly number[]): number {
  const isLeft = new Uint8Array(areaOf(size));
  for (const cell of cells) isLeft[cell] = 1;
  let groups = 0;
  for (const start of cells) {
    if (!isLeft[start]) continue;
    groups++;
    isLeft[start] = 0;
    const group = [start];
    for (const cell of group) {
      for (const next of sharedNeighbours(size, cell)) {
        if (isLeft[next]) group.push(next);
        isLeft[next] = 0;
      }
    }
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
