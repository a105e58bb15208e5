import type { Layout } from '../core/layout';
import { fixedFieldProblem } from '../core/levels';
import { durationOf } from '../core/record';
import { fail, ok, type Result } from '../core/result';
import { type BoardProblem, headerOf, readMbf } from './mbf';
import { plainGridIn, readGrid } from './plain-grid';
import { type FilePosition, isPositionHeader, type PositionProblem, readPosition } from './position';
import { hasReplayMarker, type ReplayProblem, readReplay } from './replay';
import { AVF } from './replays/avf';
import { type BinaryProblem, readBinary } from './replays/binary';
import { EVF } from './replays/evf';
import type { ImportedReplay } from './replays/mouse-replay';
import { MVF } from './replays/mvf';
import { isRawvfHeader, type RawvfProblem, readRawvf } from './replays/rawvf';
import { RMV } from './replays/rmv';
import { decodeText, LINE, linesOf, occursOver } from './text';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export type FileContent =
  | { kind: 'board'; layout: Layout }
  | ({ kind: 'replay' } & ImportedReplay)
  | { kind: 'position'; position: FilePosition };

export type FileProblem =
  | { code: 'too-large'; megabytes: number }
  | { code: 'too-many-lines'; limit: number }
  | { code: 'empty' | 'unknown-format' }
  | BoardProblem
  | RawvfProblem
  | BinaryProblem
  | PositionProblem
  | ReplayProblem;

/** More than a real recording can fit in the largest file. Blank lines do not count. */
const MAX_LINES = 1_000_000;
/** How far down a text file its kind must show. */
const HEADER_SEARCH_LINES = 200;
/** Those that are surest of their files come first. */
const BINARY_FORMATS = [RMV, MVF, EVF, AVF];

/** Reads a board, a replay or a position, telling them apart by content alone. */
export function readFile(bytes: Uint8Array): Result<FileContent, FileProblem> {
  if (bytes.length > MAX_FILE_BYTES) return fail({ code: 'too-large', megabytes: MAX_FILE_BYTES / 2 ** 20 });
  const text = decodeText(bytes);
  const trimmed = text.trim();
  if (trimmed === '') return fail({ code: 'empty' });
  if (/^\{\s*["}]/.test(trimmed) || hasReplayMarker(trimmed)) {
    // A replay that was pasted from a chat may have notes or a code fence around it.
    const record = readReplay(trimmed.slice(trimmed.indexOf('{'), trimmed.lastIndexOf('}') + 1 || undefined));
    return record.ok
      ? ok({ kind: 'replay', record: record.value, durationMs: durationOf(record.value) })
      : record;
  }

  if (occursOver(text, LINE, MAX_LINES)) return fail({ code: 'too-many-lines', limit: MAX_LINES });
  for (const line of linesOf(text)) {
    if (line.number > HEADER_SEARCH_LINES) break;
    if (isRawvfHeader(line)) {
      const replay = readRawvf(text);
      return replay.ok ? ok({ kind: 'replay', ...replay.value }) : replay;
    }
    if (isPositionHeader(line)) {
      const position = readPosition(text);
      return position.ok ? ok({ kind: 'position', position: position.value }) : position;
    }
  }
  const hex = bytesOfHex(trimmed);
  const board = openBoard(hex ?? bytes);
  if (board.ok || hex) return board;

  const format = BINARY_FORMATS.find((each) => each.matches(bytes));
  const replay = format && readBinary(format, bytes);
  if (replay?.ok) return ok({ kind: 'replay', ...replay.value });
  const rows = isText(text) && plainGridIn(text, HEADER_SEARCH_LINES);
  if (!rows) return replay ?? board;
  const grid = readGrid(rows);
  return grid.ok ? ok({ kind: 'board', layout: grid.value }) : grid;
}

/** Each binary format has a zero byte near its start, and text has no such letter. */
const isText = (text: string) => !text.slice(0, 4096).includes('\0');

/** Several times what the largest board takes, however its bytes are spaced. */
const MAX_HEX_LETTERS = 2 ** 20;

function bytesOfHex(text: string): Uint8Array | null {
  if (text.length > MAX_HEX_LETTERS) return null;
  const digits = text.replace(/0x/gi, ' ');
  if (/[^\da-f\s,;]/i.test(digits)) return null;
  return Uint8Array.from(digits.match(/[\da-f]{1,2}/gi) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** MBF has no signature. Bytes pass for a damaged board if their length or their mines fit the header. */
function openBoard(bytes: Uint8Array): Result<FileContent, FileProblem> {
  const board = readMbf(bytes);
  if (board.ok) return ok({ kind: 'board', layout: board.value });
  if (board.problem.code !== 'board-length') return board;

  const { width, height, mineCount } = headerOf(bytes);
  const pairs = bytes.subarray(4, Math.min(board.problem.expected, bytes.length));
  const fits = pairs.every((value, place) => value < (place % 2 === 0 ? width : height));
  if (bytes.length < 4 || mineCount >= width * height || !fits) return fail({ code: 'unknown-format' });
  return fail(fixedFieldProblem({ width, height, mineCount }) ?? board.problem);
}
