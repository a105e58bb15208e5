import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormula } from '../../src/packs/formula';

const NAMES = new Map([
  ['a', 3],
  ['coil.span', 4],
  ['заряд', 5],
]);
const scope = (name) => NAMES.get(name) ?? 0;

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['10 - 3 - 2', 5],
  ['12 / 3 / 2', 2],
  ['7 % 4', 3],
  ['-a - -2', -1],
  ['a * coil.span + заряд', 17],
  ['0.1 + 0.2 == 0.3', 1],
  ['a / 0', 0],
  ['a > 2 and a <= 3', 1],
  ['0 and 0 or 1', 1],
  ['not a == 4', 1],
  ['not a or true', 1],
  ['a != 3 or false', 0],
  ['min(a, 2, 9) + max(a, 4)', 6],
  ['floor(2.7) + ceil(2.1) + round(2.5) + abs(-1)', 9],
  ['if(a > 3, 10, 20)', 20],
  ['999999999 * 999999999', 1e9],
  ['constructor', 0],
])('%s is %d', (source, value) => {
  expect(parseFormula(source).value.value(scope)).toBe(value);
});

test.each([
  ['', 'formula-end', 0],
  ['1 +', 'formula-end', 3],
  ['(1 + 2', 'formula-end', 6],
  ['1 2', 'formula-syntax', 2],
  ['a = 1', 'formula-syntax', 2],
  ['a && a', 'formula-syntax', 2],
  ['1,5', 'formula-syntax', 1],
  ['1 < a < 5', 'formula-syntax', 6],
  ['and 1', 'formula-syntax', 0],
  ['2 * alert(1)', 'unknown-function', 4],
  ['constructor(1)', 'unknown-function', 0],
  ['if(1, 2)', 'arguments', 0],
  ['('.repeat(301), 'formula-length', 0],
])('refusal %#: %s', (source, code, offset) => {
  expect(parseFormula(source).problem).toMatchObject({ code, offset });
});

test('any run of tokens is refused or gives a finite number', () => {
  const token = fc.constantFrom(...'a 0 2.5 999999999 + - * / % ( ) , < == and not min if'.split(' '));
  fc.assert(
    fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
      const parsed = parseFormula(tokens.join(' '));
      return !parsed.ok || Number.isFinite(parsed.value.value(scope));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
