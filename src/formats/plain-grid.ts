import type { Layout } from '../core/layout';
import { type FieldProblem, fixedFieldProblem, MAX_SIDE } from '../core/levels';
import { fail, ok, type Result } from '../core/result';
import { lettersOf, type RowsProblem, rowsProblem } from './rows';
import { linesOf, type TextLine } from './text';

export type GridProblem =
  FieldProblem | RowsProblem | { code: 'mine-count'; expected: number; found: number };

/** Reads rows of `*` and `0`. What a header states of the field must agree with them. */
export function readGrid(
  rows: readonly TextLine[],
  stated: { Width?: number; Height?: number; Mines?: number } = {},
): Result<Layout, GridProblem> {
  const [top] = rows;
  const size = {
    width: stated.Width ?? (top ? lettersOf(top).length : 1),
    height: stated.Height ?? rows.length,
  };
  const misshapen = fixedFieldProblem({ ...size, mineCount: 1 }) ?? rowsProblem(rows, size, /[^*0]/u);
  if (misshapen) return fail(misshapen);

  const mines = [...rows.map(lettersOf).join('').matchAll(/\*/g)].map(({ index }) => index);
  const expected = stated.Mines ?? mines.length;
  if (expected !== mines.length) return fail({ code: 'mine-count', expected, found: mines.length });
  const problem = fixedFieldProblem({ ...size, mineCount: mines.length });
  return problem ? fail(problem) : ok({ ...size, mines });
}

/** The rows of a text that is only a grid, perhaps from a spreadsheet or with notes around it; null for any other. */
export function plainGridIn(text: string, searchedLines: number): TextLine[] | null {
  const lines: TextLine[] = [];
  for (const { number, text: line } of linesOf(text)) {
    const cells = line.replace(/[ ,;|"]/g, '');
    if (cells !== '' && lines.push({ number, text: cells }) > searchedLines + MAX_SIDE) break;
  }
  // A row with a slip in it is still a row, to be refused and not passed over as a note.
  const isRow = lines.map((line) => line.text.replace(/[^*0]/g, '').length * 2 > line.text.length);
  const rows = lines.slice(isRow.indexOf(true), isRow.lastIndexOf(true) + 1);
  const has = (letter: string) => rows.some((row) => row.text.includes(letter));
  return has('*') && has('0') ? rows : null;
}
