import type { TextLine } from './text';

export type RowsProblem =
  | { code: 'row-count'; expected: number; found: number }
  | { code: 'row-length'; line: number; expected: number; found: number }
  | { code: 'cell-letter'; line: number; letter: string };

/** A row's letters, without any spaces that were put between them. */
export const lettersOf = (row: TextLine): string => row.text.replaceAll(' ', '');

/** What is wrong with the rows of a field in a text file, if anything. `badLetter` matches a bad letter. */
export function rowsProblem(
  rows: readonly TextLine[],
  size: { width: number; height: number },
  badLetter: RegExp,
): RowsProblem | null {
  for (const row of rows.slice(0, size.height)) {
    const letters = lettersOf(row);
    const [letter] = badLetter.exec(letters) ?? [];
    if (letter) return { code: 'cell-letter', line: row.number, letter };
    if (letters.length !== size.width) {
      return { code: 'row-length', line: row.number, expected: size.width, found: letters.length };
    }
  }
  return rows.length === size.height
    ? null
    : { code: 'row-count', expected: size.height, found: rows.length };
}
