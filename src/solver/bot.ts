import type { Move } from '../core/game';
import { Tile } from '../core/view';
import { Knowledge } from './knowledge';
import { isTarget, type Position } from './position';

/**
 * Every flag and dig that the simple steps prove, in the order of the argument; empty when stuck. They
 * are enough to clear a no-guess field. An early dig may open a later one's cell, or win the game.
 */
export function nextMoves(position: Position): Move[] {
  const { tiles } = position;
  const moves: Move[] = [];
  const knowledge = Knowledge.of(position).deduceAll(({ mines, safe }) => {
    for (const cell of mines) {
      if (isTarget(tiles[cell]) && tiles[cell] !== Tile.flag)
        moves.push({ kind: 'mark', cell, mark: 'flag' });
    }
    for (const cell of safe) {
      if (tiles[cell] === Tile.flag) moves.push({ kind: 'mark', cell, mark: 'none' });
      if (isTarget(tiles[cell])) moves.push({ kind: 'dig', cell });
    }
  });
  return knowledge.contradictory ? [] : moves;
}
