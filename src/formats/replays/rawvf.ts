import { MAX_SIDE } from '../../core/levels';
import { fail, type Result } from '../../core/result';
import { type GridProblem, readGrid } from '../plain-grid';
import { linesOf, type TextLine } from '../text';
import { BUTTON_EVENTS } from './mouse';
import { type ImportedReplay, MouseReplay, type TooManyMoves } from './mouse-replay';
import { type HeaderProblem, readHeader, statedResult } from './rawvf-header';

export type RawvfProblem = GridProblem | HeaderProblem | TooManyMoves | { code: 'event'; line: number };

const EVENT = /^([-+]?\d{1,7}(?:[.,]\d+)?) ([a-z]+)/;
const PIXELS = /\( ?(-?\d+(?:\.\d+)?)[ ,]+(-?\d+(?:\.\d+)?) ?\)/;
const EVENTS_TITLE = /^events ?:$/;

export const isRawvfHeader = (line: TextLine): boolean => /^(rawvf_version|board|events) ?:/.test(line.text);

export function readRawvf(text: string): Result<ImportedReplay, RawvfProblem> {
  const lines = linesOf(text);
  const header = readHeader(lines);
  if (!header.ok) return header;

  const rows: TextLine[] = [];
  let line = lines.next().value;
  for (; line && !EVENTS_TITLE.test(line.text) && !EVENT.test(line.text); line = lines.next().value) {
    if (rows.push(line) > MAX_SIDE) break;
  }
  if (rows.length === 0 && !header.value.Height) return fail({ code: 'no-board' });
  const layout = readGrid(rows, header.value);
  if (!layout.ok) return layout;

  const replay = new MouseReplay(layout.value, { ...header.value, square: header.value.SquareSize });
  let stated = header.value.status;
  for (; line && !replay.hasEnded; line = lines.next().value) {
    const [, seconds = '0', name] = EVENT.exec(line.text) ?? [];
    const [, px, py] = PIXELS.exec(line.text) ?? [];
    if (isDamaged(line, name, px !== undefined)) {
      // A recording that was cut off may end in half a line.
      if (lines.next().done) break;
      return fail({ code: 'event', line: line.number });
    }
    stated ??= statedResult(name);
    const event = BUTTON_EVENTS.find((each) => each === name);
    replay.add(event, Math.round(Number(seconds.replace(',', '.')) * 1000), Number(px), Number(py));
  }
  return replay.finish({ result: stated });
}

/** Lines such as `0.000 start` and `number1 4 2` only repeat what the clicks imply, and have no pixels. */
function isDamaged(line: TextLine, name: string | undefined, hasPixels: boolean): boolean {
  if (name === undefined) return hasPixels || /^[-+\d]/.test(line.text);
  if (name === 'mt' || name === 'mv') return false;
  return hasPixels !== BUTTON_EVENTS.some((event) => event === name);
}
