import { certainMinesAround } from '../core/certain-mines';
import type { Move } from '../core/game';
import { neighbours } from '../core/grid';
import { isNumber, Tile, type View } from '../core/view';
import type { InputSettings } from './controls';

/** A second tap or click on a cell within this time belongs to the first. */
export const DOUBLE_MS = 400;

/** Flag, question mark if those are on, closed. Null where the cell takes no mark. */
export function markMove(view: View, cell: number, questionMarks: boolean): Move | null {
  const tile = view.tiles[cell];
  if (!view.rules.flags || isNumber(tile)) return null;
  if (tile === Tile.flag) return { kind: 'mark', cell, mark: questionMarks ? 'question' : 'none' };
  return { kind: 'mark', cell, mark: tile === Tile.question && questionMarks ? 'none' : 'flag' };
}

export const chordMove = (view: View, cell: number): Move | null =>
  view.rules.flags ? { kind: 'chord', cell } : null;

export const isQuick = (view: View, { controls }: Pick<InputSettings, 'controls'>): boolean =>
  controls === 'quick' && view.rules.flags;

/**
 * What a left click or a tap does: it chords a number, and digs or flags anything else. With quick controls,
 * a number whose closed neighbours are all mines flags them.
 */
export function mainMove(
  view: View,
  cell: number,
  settings: Pick<InputSettings, 'controls' | 'flagging' | 'questionMarks'>,
): Move {
  const dig: Move = { kind: 'dig', cell };
  if (isQuick(view, settings) && certainMinesAround(view, cell).length > 0)
    return { kind: 'flagAround', cell };
  if (isNumber(view.tiles[cell])) return chordMove(view, cell) ?? dig;
  return (settings.flagging ? markMove(view, cell, settings.questionMarks) : null) ?? dig;
}

/** The closed cells that sink while a move is held. */
export function pressedBy(view: View, move: Move | null): number[] {
  if (!move || move.kind === 'mark' || move.kind === 'flagAround') return [];
  const cells = move.kind === 'chord' ? [move.cell, ...neighbours(view, move.cell)] : [move.cell];
  return cells.filter((cell) => view.tiles[cell] === Tile.closed || view.tiles[cell] === Tile.question);
}
