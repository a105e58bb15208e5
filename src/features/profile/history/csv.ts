/** A date is written in UTC. What is not known is left empty. */
export type CsvCell = string | number | Date | null | undefined;

/** Without it, a spreadsheet guesses at the encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function writeCell(cell: CsvCell): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, -5).replace('T', ' ') ?? '';
  if (typeof cell !== 'string') return String(cell ?? '');
  // Quotes do not keep a spreadsheet from running `=1+1` or making a number of `1e5`. An apostrophe does.
  const text = /^\P{L}/u.test(cell) ? `'${cell}` : cell;
  // Where a spreadsheet splits at semicolons or tabs, it pays no heed to quotes in the middle of its cell.
  return `"${text.replace(/([;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'").replaceAll('"', '""')}"`;
}

/** RFC 4180, such that a spreadsheet takes text for text. */
export const writeCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('');
