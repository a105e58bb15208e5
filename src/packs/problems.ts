import { LIMITS } from './limits';

/** Each kind of fault in a pack, in English. The screens have the same in Russian. */
export const PROBLEM_WORDS = {
  'no-files': () => 'a pack needs at least one .yaml file',
  'too-many-files': () => `a pack may have at most ${LIMITS.files} files`,
  'too-large': () => `a pack may be at most ${LIMITS.kilobytes} kB`,
  'too-many-values': () =>
    `with its aliases written out, a pack may hold at most ${LIMITS.yamlValues} values`,
  'too-many': (key: string, limit: string) => `at most ${limit} ${key} are allowed here`,
  'text-length': () => `a text may have at most ${LIMITS.textLetters} characters`,
  encoding: () => 'this is not UTF-8 or UTF-16 text; save the file as UTF-8',
  syntax: (reason: string) => `bad YAML: ${reason}`,
  pasted: () => 'bad YAML: remove the ``` line or the no-break space here',
  tag: () => 'YAML tags are not supported; put the value in quotes, or write "not" for "!"',
  comma: () => 'between { and }, a value with a comma in it needs quotes',
  'needs-quotes': (sign: string, quoted: string) =>
    `YAML misreads the ${sign} in this value; put it in quotes: ${quoted}`,
  'needs-space': (corrected: string) => `a colon needs a space after it: ${corrected}`,
  'needs-comma': (key: string) => `between { and }, put a comma before "${key}"`,
  'lone-brace': (brace: string) =>
    `this ${brace} has no pair; write {formula} for a value, or ${brace}${brace} for the brace itself`,
  twice: (key: string) => `"${key}" is given twice`,
  missing: (key: string) => `"${key}" is missing`,
  'expected-map': () => 'expected "key: value" pairs',
  'expected-text': () => 'expected a single value; text that starts with { or [ needs quotes',
  'expected-number': () => 'expected a number',
  'bad-name': (name: string) =>
    `"${name}" cannot be a name: use a letter, then letters, digits or _, and no reserved word`,
  'unknown-key': (key: string, known: string) => `unknown key "${key}"; expected ${known}`,
  'unknown-word': (word: string, known: string) => `unknown value "${word}"; expected ${known}`,
  'unknown-name': (name: string) => `unknown name "${name}"`,
  'unknown-node': (name: string) => `unknown node "${name}"`,
  'unknown-item': (name: string) => `unknown item "${name}"`,
  'unknown-type': (name: string) => `unknown type "${name}"`,
  'unknown-variable': (name: string) => `unknown variable "${name}"`,
  'unknown-function': (name: string) => `unknown function "${name}"`,
  'slot-type': (name: string, type: string) => `"${name}" does not exist: that slot takes the type "${type}"`,
  'slot-item': (name: string, type: string) =>
    `a slot takes a type, and "${name}" is an item of the type "${type}"`,
  'hidden-price': (name: string) => `"${name}" needs a name to be paid with`,
  arguments: (name: string) => `wrong number of arguments for "${name}"`,
  'formula-syntax': (word: string) => `unexpected "${word}" in a formula`,
  'formula-end': () => 'the formula ends too early',
  'formula-length': () => `a formula may have at most ${LIMITS.formulaLetters} characters`,
  cycle: (path: string) => `formulas depend on each other in a cycle: ${path}`,
  weight: () => 'a weight must be above 0',
  range: (key: string, range: string) => `"${key}" must be within ${range}`,
  'no-room': (key: string, size: string, most: string) =>
    `on a field of ${size}, "${key}" can be at most ${most}`,
  'no-area': (key: string, area: string) => `"${key}" does nothing without "${area}"; add "${area}: 3" or so`,
  'no-player': () => 'gear needs a player; add "player: ITEM", naming the item whose slots are worn',
  'bag-without-player': () =>
    'the bag cannot be opened without a player; add "player: ITEM", naming the item whose slots are worn',
  'node-kind': () => 'a node needs exactly one of choice, chance, field and end',
  unreachable: (name: string) => `the node "${name}" cannot be reached from the start`,
  'no-way-out': (name: string) => `dead end: no end can be reached from "${name}"`,
  'dead-end': (name: string) => `dead end: a run reached "${name}" with no edge open`,
  endless: (name: string) => `more than ${LIMITS.automaticSteps} automatic steps in a row, at "${name}"`,
};

export type ProblemCode = keyof typeof PROBLEM_WORDS;
export type ProblemWords = Record<ProblemCode, (...details: string[]) => string>;

export interface PackProblem {
  readonly file: string;
  /** Both from 1. */
  readonly line: number;
  readonly column: number;
  readonly code: ProblemCode;
  readonly details: readonly string[];
}

export function wordProblem({ code, details }: PackProblem, words: ProblemWords = PROBLEM_WORDS): string {
  return words[code](...details);
}

export const placeOf = ({ file, line, column }: PackProblem): string => `${file}:${line}:${column}`;
