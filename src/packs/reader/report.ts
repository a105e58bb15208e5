import { LIMITS } from '../limits';
import type { PackFile } from '../pack';
import type { PackProblem, ProblemCode } from '../problems';

export interface Place {
  readonly file: PackFile;
  readonly offset: number;
}

const MAX_DETAIL_LETTERS = 400;

/** Collects a pack's problems, so that an author sees many at once. */
export class Report {
  readonly problems: PackProblem[] = [];
  private readonly seen = new Set<string>();

  add({ file, offset }: Place, code: ProblemCode, ...details: string[]): void {
    // An alias brings the same fault to each of its uses.
    const key = [file.name, offset, code, details[0]].join();
    if (this.problems.length >= LIMITS.problems || this.seen.has(key)) return;
    this.seen.add(key);
    const lines = file.text.slice(0, offset).split(/\r\n?|\n/);
    this.problems.push({
      file: file.name,
      line: lines.length,
      column: Array.from(lines.at(-1) ?? '').length + 1,
      code,
      details: details.map((detail) => detail.slice(0, MAX_DETAIL_LETTERS)),
    });
  }

  get isClean(): boolean {
    return this.problems.length === 0;
  }
}
