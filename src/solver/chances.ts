import { neighbours } from '../core/grid';
import { isNumber } from '../core/view';
import type { Position } from './position';

export interface Chances {
  /** For each cell beside a number its chance of a mine; negative for every other. */
  probabilities: Float64Array;
  /** The chance that all closed cells away from numbers share; null if there are none. */
  rest: number | null;
}

/** Probabilities as they are shown: one figure repeated all over the field would bury those that differ. */
export function chancesToShow(position: Position, all: ArrayLike<number>): Chances {
  const { tiles } = position;
  const probabilities = new Float64Array(tiles.length).fill(-1);
  let rest: number | null = null;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (isNumber(tiles[cell])) continue;
    const chance = all[cell] as number;
    if (neighbours(position, cell).some((next) => isNumber(tiles[next]))) probabilities[cell] = chance;
    else rest = chance;
  }
  return { probabilities, rest };
}
