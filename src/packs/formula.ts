import { clamp } from '../core/clamp';
import { fail, ok, type Result } from '../core/result';
import { LIMITS } from './limits';

/** The number behind a name. */
export type Scope = (name: string) => number;

export interface Token {
  readonly text: string;
  /** Letters before it in the formula. */
  readonly offset: number;
  /** A name to look up, and not a number, a sign or a function. */
  isName: boolean;
}

/** Arithmetic, comparison and logic over names. True is 1, false is 0, and so is a division by zero. */
export interface Formula {
  readonly tokens: readonly Token[];
  readonly value: Term;
}

export interface FormulaProblem {
  code: 'formula-syntax' | 'formula-end' | 'formula-length' | 'unknown-function' | 'arguments';
  offset: number;
  word: string;
}

type Term = (scope: Scope) => number;
type Operator = [strength: number, apply: (a: number, b: number) => number | boolean];

const OPERATORS = new Map<string, Operator>([
  ['or', [1, (a, b) => a !== 0 || b !== 0]],
  ['and', [2, (a, b) => a !== 0 && b !== 0]],
  ['==', [4, (a, b) => a === b]],
  ['!=', [4, (a, b) => a !== b]],
  ['<', [4, (a, b) => a < b]],
  ['<=', [4, (a, b) => a <= b]],
  ['>', [4, (a, b) => a > b]],
  ['>=', [4, (a, b) => a >= b]],
  ['+', [5, (a, b) => a + b]],
  ['-', [5, (a, b) => a - b]],
  ['*', [6, (a, b) => a * b]],
  ['/', [6, (a, b) => a / b]],
  ['%', [6, (a, b) => a % b]],
]);
const STRENGTH = { not: 3, comparison: 4, minus: 7 };

const FUNCTIONS = new Map<string, [least: number, most: number, apply: (...values: number[]) => number]>([
  ['min', [2, Infinity, Math.min]],
  ['max', [2, Infinity, Math.max]],
  ['floor', [1, 1, Math.floor]],
  ['ceil', [1, 1, Math.ceil]],
  ['round', [1, 1, Math.round]],
  ['abs', [1, 1, Math.abs]],
  ['if', [3, 3, (test, yes = 0, no = 0) => (test ? yes : no)]],
]);

export const RESERVED_WORDS = ['and', 'or', 'not', 'true', 'false'];
const TOKEN = /\d+(?:\.\d+)?|\p{L}[\p{L}\d_.]*|[<>=!]=|\S/gu;

/** Keeps a number finite, and free of the rounding error that would make 0.1 + 0.2 differ from 0.3. */
export function normaliseNumber(value: number): number {
  if (!Number.isFinite(value)) return 0;
  return Math.round(clamp(value, -LIMITS.number, LIMITS.number) * 1e6) / 1e6 || 0;
}

export const namesIn = ({ tokens }: Formula): Token[] => tokens.filter(({ isName }) => isName);

export const constant = (value: number): Formula => ({
  tokens: [{ text: String(value), offset: 0, isName: false }],
  value: () => value,
});

/** Null where the value depends on a name. */
export const constantOf = (formula: Formula): number | null =>
  namesIn(formula).length === 0 ? formula.value(() => 0) : null;

export function parseFormula(source: string): Result<Formula, FormulaProblem> {
  // The length also bounds how deep the parser and the formula can call.
  if (source.length > LIMITS.formulaLetters) return fail({ code: 'formula-length', offset: 0, word: '' });
  const tokens = Array.from(source.matchAll(TOKEN), (found) => ({
    text: found[0],
    offset: found.index,
    isName: false,
  }));
  const parser = new Parser(tokens, source.length);
  const value = parser.whole();
  return parser.problem ? fail(parser.problem) : ok({ tokens, value });
}

class Parser {
  problem: FormulaProblem | null = null;
  private place = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly length: number,
  ) {}

  whole(): Term {
    const term = this.expression(0);
    return this.place < this.tokens.length ? this.refuse('formula-syntax', this.tokens[this.place]) : term;
  }

  /** Reads on while the operators bind more strongly than `weakest`. */
  private expression(weakest: number): Term {
    let term = this.operand();
    for (let last = 0; ; ) {
      const token = this.tokens[this.place];
      const [strength = 0, apply] = OPERATORS.get(token?.text ?? '') ?? [];
      if (!apply || strength <= weakest) return term;
      // `1 < x < 3` would always hold.
      if (strength === STRENGTH.comparison && last === strength) return this.refuse('formula-syntax', token);
      last = strength;
      this.place++;
      const [left, right] = [term, this.expression(strength)];
      term = (scope) => normaliseNumber(Number(apply(left(scope), right(scope))));
    }
  }

  private operand(): Term {
    const token = this.tokens[this.place++];
    const text = token?.text ?? '';
    if (text === 'not' || text === '-') {
      const inner = this.expression(text === 'not' ? STRENGTH.not : STRENGTH.minus);
      return text === 'not' ? (scope) => Number(!inner(scope)) : (scope) => normaliseNumber(-inner(scope));
    }
    if (text === '(') return this.closed(this.expression(0));
    if (text === 'true' || text === 'false') return () => Number(text === 'true');
    if (/^\d/.test(text)) return () => normaliseNumber(Math.min(Number(text), LIMITS.number));
    if (!token || !/^\p{L}/u.test(text) || OPERATORS.has(text)) return this.refuse('formula-syntax', token);
    if (this.skip('(')) return this.call(token);
    token.isName = true;
    return (scope) => scope(text);
  }

  private call(name: Token): Term {
    const [least = 0, most = 0, apply] = FUNCTIONS.get(name.text) ?? [];
    if (!apply) return this.refuse('unknown-function', name);
    const terms = [this.expression(0)];
    while (this.skip(',')) terms.push(this.expression(0));
    const term = this.closed((scope) => normaliseNumber(apply(...terms.map((each) => each(scope)))));
    return terms.length < least || terms.length > most ? this.refuse('arguments', name) : term;
  }

  private closed(term: Term): Term {
    return this.skip(')') ? term : this.refuse('formula-syntax', this.tokens[this.place]);
  }

  private skip(text: string): boolean {
    const isNext = this.tokens[this.place]?.text === text;
    if (isNext) this.place++;
    return isNext;
  }

  /** Keeps the first problem, and ends the reading. */
  private refuse(code: FormulaProblem['code'], token: Token | undefined): Term {
    this.problem ??= {
      code: token ? code : 'formula-end',
      offset: token?.offset ?? this.length,
      word: token?.text ?? '',
    };
    this.place = this.tokens.length;
    return () => 0;
  }
}
