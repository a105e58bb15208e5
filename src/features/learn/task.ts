import { apply } from '../../core/apply';
import { Cover, type Game, type Move, newGame, PLAIN_RULES } from '../../core/game';
import { neighbours } from '../../core/grid';
import { cluesOf, MINED } from '../../core/layout';
import type { Overlay } from '../../core/surface';
import { isNumber, Tile } from '../../core/view';
import type { Drill } from '../../solver/drill';
import type { Begun } from './formats';
import type { Lesson } from './lessons';

/** What a lesson or a drill asks for. */
export interface Task {
  game: Game;
  /** The cells to open, and those to flag. */
  safe: readonly number[];
  mines: readonly number[];
  /** The numbers to look at, and the cells that they share. */
  pattern: Overlay;
}

function gameOf(width: number, mines: number[], covers: number[]): Game {
  const field = { width, height: covers.length / width, mineCount: mines.length };
  const game = newGame({ ...field, rules: PLAIN_RULES });
  const open = covers.filter((cover) => cover === Cover.open).length;
  return {
    ...game,
    phase: open > 0 ? 'playing' : 'ready',
    clues: cluesOf({ ...field, mines }),
    covers: Uint8Array.from(covers),
    safeLeft: game.safeLeft - open,
  };
}

/**
 * Reads a lesson's letters. Open: `-`, and `C` for a number to look at. Closed and safe: `.`, and `S` if it is to be
 * opened. Mines: `*`, `F` under a flag, and `M` if it is to be flagged.
 */
export function taskOfLesson({ rows, only, pattern }: Lesson): Task {
  const letters = rows.replace(/ /g, '').split('');
  const cellsOf = (wanted: string) =>
    letters.flatMap((letter, cell) => (wanted.includes(letter) ? cell : []));
  const closedCover = (letter: string) => (letter === 'F' ? Cover.flag : Cover.none);
  const covers = letters.map((letter) => ('-C'.includes(letter) ? Cover.open : closedCover(letter)));
  const game = gameOf(rows.indexOf(' '), cellsOf('*FM'), covers);
  const clues = cellsOf('C');
  const sharers = (cell: number) => neighbours(game, cell).filter((next) => clues.includes(next)).length;
  const shared = only
    ? []
    : cellsOf('.S*M').filter((cell) => sharers(cell) > (pattern === 'counting' ? 0 : 1));
  return { game, safe: cellsOf('S'), mines: cellsOf('M'), pattern: { clues, shared } };
}

export function taskOfDrill({ position, mines, safe, proof }: Drill): Task {
  const closedCover = (tile: number) => (tile === Tile.flag ? Cover.flag : Cover.none);
  const covers = Array.from(position.tiles, (tile) => (isNumber(tile) ? Cover.open : closedCover(tile)));
  const { clues, shared } = proof.pattern;
  return { game: gameOf(position.width, mines, covers), safe, mines: [], pattern: { clues, shared } };
}

/** What is still to be opened and flagged. A won field plants its own flags. */
export const leftOf = ({ safe, mines }: Task, { covers, phase }: Game) => ({
  safe: safe.filter((cell) => covers[cell] !== Cover.open),
  mines: mines.filter((cell) => covers[cell] !== Cover.flag && phase !== 'won'),
});

export const cellsUnder = ({ covers }: Game, wanted: number): number[] =>
  [...covers.keys()].filter((cell) => covers[cell] === wanted);

/** The task's field as a reload found it. Cells that do not fit this field are passed over. */
export function resumedGame({ game }: Task, { opened, flagged }: Begun): Game {
  const marks = (cells: number[], mark: 'none' | 'flag') =>
    cells.map((cell): Move => ({ kind: 'mark', cell, mark }));
  const safe = opened.filter((cell) => game.clues?.[cell] !== MINED);
  const moves = [
    ...marks(cellsUnder(game, Cover.flag), 'none'),
    ...safe.map((cell): Move => ({ kind: 'dig', cell })),
    ...marks(flagged, 'flag'),
  ];
  return moves.reduce((before, move) => apply(before, move)?.game ?? before, game);
}
