/** Each kind of fault in a pack. Its words are in `src/locales`. */
export type ProblemCode =
  | 'no-files'
  | 'too-many-files'
  | 'too-large'
  | 'too-many-values'
  | 'too-many'
  | 'text-length'
  | 'encoding'
  | 'syntax'
  | 'pasted'
  | 'tag'
  | 'comma'
  | 'needs-quotes'
  | 'needs-space'
  | 'needs-comma'
  | 'lone-brace'
  | 'twice'
  | 'missing'
  | 'expected-map'
  | 'expected-text'
  | 'expected-number'
  | 'bad-name'
  | 'unknown-key'
  | 'unknown-word'
  | 'unknown-name'
  | 'unknown-node'
  | 'unknown-item'
  | 'unknown-type'
  | 'unknown-variable'
  | 'unknown-function'
  | 'slot-type'
  | 'slot-item'
  | 'hidden-price'
  | 'arguments'
  | 'formula-syntax'
  | 'formula-end'
  | 'formula-length'
  | 'cycle'
  | 'weight'
  | 'range'
  | 'no-room'
  | 'no-area'
  | 'no-player'
  | 'bag-without-player'
  | 'node-kind'
  | 'unreachable'
  | 'no-way-out'
  | 'dead-end'
  | 'endless';

export type ProblemWords = Record<ProblemCode, (...details: string[]) => string>;

export interface PackProblem {
  readonly file: string;
  /** Both from 1. */
  readonly line: number;
  readonly column: number;
  readonly code: ProblemCode;
  readonly details: readonly string[];
}

export function describePackProblem({ code, details }: PackProblem, words: ProblemWords): string {
  return words[code](...details);
}

export const sourceLocationOf = ({ file, line, column }: PackProblem): string => `${file}:${line}:${column}`;
