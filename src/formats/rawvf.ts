import { apply } from '../core/apply';
import { MAX_ENTRIES } from '../core/compact';
import { type Action, newGame, PLAIN_RULES } from '../core/game';
import { cellAt, contains } from '../core/grid';
import type { Layout } from '../core/layout';
import { type FieldProblem, fixedFieldProblem, MAX_SIDE } from '../core/levels';
import type { GameRecord } from '../core/record';
import { fail, ok, type Result } from '../core/result';
import { type HeaderProblem, type RawvfHeader, readHeader, statedResult } from './rawvf-header';
import { BUTTON_EVENTS, RecordedMouse } from './rawvf-mouse';
import { lettersOf, type RowsProblem, rowsProblem } from './rows';
import { linesOf, type TextLine } from './text';

export type RawvfProblem =
  | FieldProblem
  | RowsProblem
  | HeaderProblem
  | { code: 'mine-count'; expected: number; found: number }
  | { code: 'event'; line: number }
  | { code: 'too-many-moves'; limit: number };

/** A file states one result, and its moves give another. */
export interface ResultMismatch {
  readonly stated: 'won' | 'lost';
  readonly played: RecordedMouse['result'];
}

export interface ImportedReplay {
  readonly record: GameRecord;
  /** The recording of an unfinished game may run on after its last move. */
  readonly durationMs: number;
  readonly mismatch?: ResultMismatch;
}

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
  const layout = readBoard(header.value, rows);
  if (!layout.ok) return layout;
  return readEvents(header.value, layout.value, line, lines);
}

function readBoard(header: RawvfHeader, rows: TextLine[]): Result<Layout, RawvfProblem> {
  const [top] = rows;
  const size = {
    width: header.Width ?? (top ? lettersOf(top).length : 1),
    height: header.Height ?? rows.length,
  };
  const sideProblem = fixedFieldProblem({ ...size, mineCount: 1 });
  if (sideProblem) return fail(top || header.Height ? sideProblem : { code: 'no-board' });
  const misshapen = rowsProblem(rows, size, /[^*0]/u);
  if (misshapen) return fail(misshapen);

  const mines = [...rows.map(lettersOf).join('').matchAll(/\*/g)].map(({ index }) => index);
  const expected = header.Mines ?? mines.length;
  if (expected !== mines.length) return fail({ code: 'mine-count', expected, found: mines.length });
  const problem = fixedFieldProblem({ ...size, mineCount: mines.length });
  return problem ? fail(problem) : ok({ ...size, mines });
}

function readEvents(
  header: RawvfHeader,
  { width, height, mines }: Layout,
  first: TextLine | void,
  lines: Iterator<TextLine, void>,
): Result<ImportedReplay, RawvfProblem> {
  const setup = { width, height, mineCount: mines.length, rules: PLAIN_RULES };
  const lay: Action = { kind: 'lay', mines, lanterns: [] };
  const empty = newGame(setup);
  const mouse = new RecordedMouse(apply(empty, lay)?.game ?? empty, header);
  const square = header.SquareSize ?? 16;
  let stated = header.status;
  let at = 0;

  for (let line = first; line && mouse.result === 'unfinished'; line = lines.next().value) {
    const [, seconds, name] = EVENT.exec(line.text) ?? [];
    const [, px, py] = PIXELS.exec(line.text) ?? [];
    const event = BUTTON_EVENTS.find((each) => each === name);
    if (isDamaged(line, name, px !== undefined)) {
      // A recording that was cut off may end in half a line.
      if (lines.next().done) break;
      return fail({ code: 'event', line: line.number });
    }
    // Times before the clock starts are negative, and some step back a little.
    if (seconds) at = Math.max(at, Math.round(Number(seconds.replace(',', '.')) * 1000));
    stated ??= statedResult(name);
    if (!event) continue;
    const [x, y] = [Math.floor(Number(px) / square), Math.floor(Number(py) / square)];
    mouse.handle(event, contains(setup, x, y) ? cellAt(setup, x, y) : null, at);
    if (mouse.log.length >= MAX_ENTRIES) return fail({ code: 'too-many-moves', limit: MAX_ENTRIES });
  }
  const replay = { record: { setup, log: [{ at: 0, action: lay }, ...mouse.log] }, durationMs: at };
  const played = mouse.result;
  return ok(stated && stated !== played ? { ...replay, mismatch: { stated, played } } : replay);
}

/** Lines such as `0.000 start` and `number1 4 2` only repeat what the clicks imply, and have no pixels. */
function isDamaged(line: TextLine, name: string | undefined, hasPixels: boolean): boolean {
  if (name === undefined) return hasPixels || /^[-+\d]/.test(line.text);
  if (name === 'mt' || name === 'mv') return false;
  return hasPixels !== BUTTON_EVENTS.some((event) => event === name);
}
