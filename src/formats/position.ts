import { neighbours, rowOf } from '../core/grid';
import { type FieldProblem, fixedFieldProblem, MAX_SIDE } from '../core/levels';
import { fail, ok, type Result } from '../core/result';
import { isNumber, Tile, type View } from '../core/view';
import { lettersOf, type RowsProblem, rowsProblem } from './rows';
import { readSize } from './size';
import { linesOf, type TextLine } from './text';

/** The same shape as the solver's position. */
export type FilePosition = Pick<View, 'width' | 'height' | 'mineCount' | 'tiles'>;

export type PositionProblem =
  | FieldProblem
  | RowsProblem
  /** A number with fewer closed neighbours than it counts. */
  | { code: 'impossible-number'; line: number; number: number };

const ROW = /^[0-8hf? ]+$/;
/** `?` is a mine that a lost game has shown. To the solver it is a closed cell like any other. */
const TILES: Record<string, number> = { h: Tile.closed, f: Tile.flag, '?': Tile.closed };

export const isPositionHeader = (line: TextLine): boolean => readSize(line.text) !== null;

/** Reads JSMinesweeper's `.mine`. Notes above its `WxHxM` line and below its rows are passed over. */
export function readPosition(text: string): Result<FilePosition, PositionProblem> {
  const lines = linesOf(text);
  let header = lines.next().value;
  while (header && !isPositionHeader(header)) header = lines.next().value;
  const field = readSize(header?.text ?? '') ?? { width: 0, height: 0, mineCount: 0 };
  const outOfRange = fixedFieldProblem(field);
  if (outOfRange) return fail(outOfRange);

  const rows: TextLine[] = [];
  for (const line of lines) {
    if (rows.length >= field.height && !ROW.test(line.text)) break;
    if (rows.push(line) > MAX_SIDE) break;
  }
  const misshapen = rowsProblem(rows, field, /[^0-8hf?]/u);
  if (misshapen) return fail(misshapen);

  const tiles = Uint8Array.from(rows.map(lettersOf).join(''), (letter) => TILES[letter] ?? Number(letter));
  for (const [cell, number] of tiles.entries()) {
    const room = neighbours(field, cell).filter((next) => !isNumber(tiles[next])).length;
    if (!isNumber(number) || number <= room) continue;
    return fail({ code: 'impossible-number', line: rows[rowOf(field, cell)]?.number ?? 0, number });
  }
  return ok({ ...field, tiles });
}
