import { cellAt, columnOf, contains, rowOf } from '../core/grid';
import type { Layout } from '../core/layout';
import { type Field, type FieldProblem, fixedFieldProblem } from '../core/levels';
import { fail, ok, type Result } from '../core/result';

export type BoardProblem =
  | FieldProblem
  | { code: 'board-length'; expected: number; found: number }
  | { code: 'mine-outside' | 'mine-twice'; x: number; y: number };

const HEADER_BYTES = 4;

export function headerOf(bytes: Uint8Array): Field {
  const [width = 0, height = 0, high = 0, low = 0] = bytes.subarray(0, HEADER_BYTES);
  return { width, height, mineCount: high * 256 + low };
}

export function readMbf(bytes: Uint8Array): Result<Layout, BoardProblem> {
  const { width, height, mineCount } = headerOf(bytes);
  const expected = HEADER_BYTES + 2 * mineCount;
  if (bytes.length !== expected) return fail({ code: 'board-length', expected, found: bytes.length });
  const size = { width, height };
  const problem = fixedFieldProblem({ ...size, mineCount });
  if (problem) return fail(problem);

  const mines = new Set<number>();
  for (let at = HEADER_BYTES; at < expected; at += 2) {
    const [x = 0, y = 0] = bytes.subarray(at, at + 2);
    if (!contains(size, x, y)) return fail({ code: 'mine-outside', x, y });
    if (mines.has(cellAt(size, x, y))) return fail({ code: 'mine-twice', x, y });
    mines.add(cellAt(size, x, y));
  }
  return ok({ ...size, mines: [...mines] });
}

export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = layout;
  const pairs = mines.flatMap((cell) => [columnOf(layout, cell), rowOf(layout, cell)]);
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 255, ...pairs]);
}
