import type { Move } from '../core/game';
import { distanceSquared, neighbours } from '../core/grid';
import { seededRandom } from '../core/random';
import { isNumber, Tile, type View } from '../core/view';
import { nextMoves } from './bot';
import { gapMs, type Strength } from './human-pace';

export interface BotMove {
  move: Move;
  /** Since its last move. */
  afterMs: number;
}

/**
 * The bot's next move on its own field, with its cursor on `from`. Like a person, it does what a single number shows,
 * nearest first, and stops to think when none shows anything. Null if nothing can be proved: it never guesses.
 */
export function chooseBotMove(view: View, from: number, strength: Strength): BotMove | null {
  const distanceTo = ({ cell }: Move) => Math.sqrt(distanceSquared(view, from, cell));
  const [nearest] = plainToSee(view).sort((a, b) => distanceTo(a) - distanceTo(b));
  const move = nearest ?? nextMoves(view)[0];
  if (!move) return null;
  const random = seededRandom((view.safeLeft * 1000 + view.minesLeft) * 1000 + move.cell);
  return { move, afterMs: gapMs(strength, distanceTo(move), !nearest, random) };
}

/** The flags are the bot's own, so it trusts them. */
function plainToSee(view: View): Move[] {
  const { tiles } = view;
  const moves: Move[] = [];
  tiles.forEach((tile, number) => {
    if (tile === 0 || !isNumber(tile)) return;
    const around = neighbours(view, number);
    const closed = around.filter((cell) => tiles[cell] === Tile.closed);
    const wanted = tile - around.filter((cell) => tiles[cell] === Tile.flag).length;
    if (wanted === 0 && closed.length > 1) moves.push({ kind: 'chord', cell: number });
    else if (wanted === 0 || wanted === closed.length)
      for (const cell of closed)
        moves.push(wanted ? { kind: 'mark', cell, mark: 'flag' } : { kind: 'dig', cell });
  });
  return moves;
}
