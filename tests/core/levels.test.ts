import { expect, test } from 'vitest';
import { allowsNoGuess, customFieldProblem, levelOf, randomFieldProblem } from '../../src/core/levels';

const field = (text) => {
  const [width, height, mineCount] = text.split('x').map(Number);
  return { width, height, mineCount };
};

test.each(['9x9x10', '9x9x72', '40x60x400', '60x40x400'])('a custom field may be %s', (size) => {
  expect(customFieldProblem(field(size))).toBeNull();
});

test.each([
  ['8x9x10', { code: 'side', min: 9, max: 60 }],
  ['9x61x10', { code: 'side', min: 9, max: 60 }],
  ['9.5x9x10', { code: 'side', min: 9, max: 60 }],
  ['41x41x10', { code: 'shape', shortSide: 40, longSide: 60 }],
  ['9x9x9', { code: 'mines', min: 10, max: 72 }],
  ['9x9x73', { code: 'mines', min: 10, max: 72 }],
  ['40x60x401', { code: 'mines', min: 10, max: 400 }],
])('a custom field may not be %s', (size, problem) => {
  expect(customFieldProblem(field(size))).toEqual(problem);
});

test('the engine lays mines on fields up to 100×100', () => {
  const codes = ['100x100x9991', '101x9x10', '9x9x0'].map((size) => randomFieldProblem(field(size))?.code);
  expect(codes).toEqual([undefined, 'side', 'mines']);
});

test('no guessing is offered up to 30% mines', () => {
  expect(['10x10x30', '10x10x31'].map((size) => allowsNoGuess(field(size)))).toEqual([true, false]);
});

test('the four levels are known by their size', () => {
  const sizes = ['9x9x10', '16x16x40', '30x16x99', '30x24x180', '16x30x99'];
  expect(sizes.map((size) => levelOf(field(size)))).toEqual([
    'beginner',
    'amateur',
    'pro',
    'extreme',
    'custom',
  ]);
});
