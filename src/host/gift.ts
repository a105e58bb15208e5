import { apply } from '../core/apply';
import { Cover, type Game } from '../core/game';
import { allCells, neighbours } from '../core/grid';
import { MINED } from '../core/layout';
import { type Random, sample } from '../core/random';

/** A safe cell to open for the player, or null where any would end the game. */
export function chooseGift(game: Game, random: Random): number | null {
  const isOpen = (cell: number) => game.covers[cell] === Cover.open;
  const safe = allCells(game).filter((cell) => !isOpen(cell) && game.clues?.[cell] !== MINED);
  // One number at the edge of the open ground helps most, and takes least of the game away.
  const rank = (cell: number) =>
    (game.clues?.[cell] === 0 ? 2 : 0) + (neighbours(game, cell).some(isOpen) ? 0 : 1);
  const candidates = sample(safe, safe.length, random).sort((a, b) => rank(a) - rank(b));
  return candidates.find((cell) => apply(game, { kind: 'gift', cell })?.game.phase === 'playing') ?? null;
}
