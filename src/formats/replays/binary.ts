import { cellAt, contains, type Size } from '../../core/grid';
import type { Layout } from '../../core/layout';
import { type Field, type FieldProblem, fixedFieldProblem } from '../../core/levels';
import { fail, type Result } from '../../core/result';
import type { ImportedReplay, TooManyMoves } from './mouse-replay';

type BytesProblem = { code: 'replay-cut' | 'replay-version' } | { code: 'replay-byte'; offset: number };
export type BinaryProblem = FieldProblem | TooManyMoves | (BytesProblem & { format: string });

export interface BinaryFormat {
  readonly name: string;
  /** Whether the bytes begin as this format does. A file that was cut short still passes. */
  matches(bytes: Uint8Array): boolean;
  read(reader: ByteReader): Result<ImportedReplay, TooManyMoves>;
}

/** Ends the reading from any depth. It never leaves `readBinary`. */
class Refusal extends Error {
  constructor(readonly problem: BytesProblem | FieldProblem) {
    super(problem.code);
  }
}

export function readBinary(format: BinaryFormat, bytes: Uint8Array): Result<ImportedReplay, BinaryProblem> {
  try {
    return format.read(new ByteReader(bytes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fail({ ...error.problem, format: format.name });
  }
}

/** One letter for each byte, so that a pattern's index is an offset. */
export const lettersAt = (bytes: Uint8Array, offset: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(offset, offset + length));

/** Reads a file from front to back. Numbers are big-endian. Going past the end refuses the file as cut short. */
export class ByteReader {
  offset = 0;

  constructor(readonly bytes: Uint8Array) {}

  refuse(code: 'replay-cut' | 'replay-version'): never {
    throw new Refusal({ code });
  }

  /** Refuses the file for the byte that was read last. */
  refuseByte(): never {
    throw new Refusal({ code: 'replay-byte', offset: this.offset - 1 });
  }

  skip(length: number): void {
    this.offset += length;
    if (this.offset > this.bytes.length) this.refuse('replay-cut');
  }

  /** Passes over a text that ends in a zero byte. */
  skipText(): void {
    while (this.number() !== 0);
  }

  number(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.offset - length; at < this.offset; at++) value = value * 256 + (this.bytes[at] ?? 0);
    return value;
  }

  /** Two bytes with a sign. */
  signed(): number {
    return (this.number(2) << 16) >> 16;
  }

  /** The field, if the engine can play it. */
  field(width: number, height: number, mineCount: number): Field {
    const problem = fixedFieldProblem({ width, height, mineCount });
    if (problem) throw new Refusal(problem);
    return { width, height, mineCount };
  }

  /** A pair of bytes for each mine. `toPlace` makes a column and a row of it, both from 0. */
  mines(field: Field, toPlace = (a: number, b: number): [number, number] => [a, b]): Layout {
    const size: Size = { width: field.width, height: field.height };
    const mines = new Set<number>();
    while (mines.size < field.mineCount) {
      const [x, y] = toPlace(this.number(), this.number());
      if (!contains(size, x, y) || mines.has(cellAt(size, x, y))) this.refuseByte();
      mines.add(cellAt(size, x, y));
    }
    return { ...size, mines: [...mines] };
  }
}

/** Beginner, Intermediate and Expert of the classic desktop games: width, height and mines. */
export const CLASSIC_LEVELS = [
  [8, 8, 10],
  [16, 16, 40],
  [30, 16, 99],
] as const;
