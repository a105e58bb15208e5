import type { Move, PlainMove } from './game';
import { neighbours } from './grid';
import { isNumber, Tile, type View } from './view';

/** The closed neighbours of a number, if that number alone shows them all to be mines. Otherwise none. */
export function certainMinesAround(view: View, cell: number): number[] {
  const { tiles } = view;
  const covered = neighbours(view, cell).filter((next) => !isNumber(tiles[next]));
  if (!isNumber(tiles[cell]) || covered.length !== tiles[cell]) return [];
  if (covered.some((next) => tiles[next] === Tile.hidden)) return [];
  return covered.filter((next) => tiles[next] === Tile.closed || tiles[next] === Tile.question);
}

/** The same move in the terms of online protocol 1, which has no `flagAround`. */
export const plainMovesOf = (view: View, move: Move): PlainMove[] =>
  move.kind === 'flagAround'
    ? certainMinesAround(view, move.cell).map((cell) => ({ kind: 'mark', cell, mark: 'flag' }))
    : [move];
