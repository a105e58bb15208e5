import { LIMITS } from '../limits';
import type { PackFile } from '../pack';
import type { PackProblem, ProblemCode } from '../problems';

export interface SourcePlace {
  readonly file: PackFile;
  readonly offset: number;
}

const MAX_DETAIL_LETTERS = 400;

/** A pack with these alone can be played, and players have stored such packs. */
const WARNINGS: readonly ProblemCode[] = ['no-room', 'no-area', 'lone-brace', 'bag-without-player'];
/** With one of these YAML has misread the text, and other problems may only follow from that. */
const PUNCTUATION: readonly ProblemCode[] = ['comma', 'needs-quotes', 'needs-space', 'needs-comma'];
/** One missing line causes all of these. */
const NO_PLAYER: readonly ProblemCode[] = ['no-player', 'bag-without-player'];

/** Collects a pack's problems, so that an author sees many at once. */
export class ProblemReport {
  problems: PackProblem[] = [];
  private readonly seen = new Set<string>();
  private isMisread = false;

  constructor(private readonly warns: boolean) {}

  add({ file, offset }: SourcePlace, code: ProblemCode, ...details: string[]): void {
    if (WARNINGS.includes(code) && !this.warns) return;
    if (PUNCTUATION.includes(code) !== this.isMisread) {
      if (this.isMisread) return;
      this.isMisread = true;
      this.problems = [];
    }
    // An alias brings the same fault to each of its uses.
    const key = NO_PLAYER.includes(code) ? 'player' : [file.name, offset, code, details[0]].join();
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
