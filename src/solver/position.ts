import { allCells } from '../core/grid';
import { Tile, type View } from '../core/view';

/**
 * What the solver may see. Only numbers are clues. Any other tile may hold a mine or not: a flag can be
 * wrong, and a hidden cell may even be open already.
 */
export type Position = Pick<View, 'width' | 'height' | 'mineCount' | 'tiles'>;

/** Whether the player sees the cell as closed, so that a hint can point at it. */
export const isTarget = (tile: number | undefined): boolean =>
  tile === Tile.closed || tile === Tile.flag || tile === Tile.question;

export const targetsOf = (position: Position): number[] =>
  allCells(position).filter((cell) => isTarget(position.tiles[cell]));
