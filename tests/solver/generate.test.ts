import { describe, expect, test } from 'vitest';
import { areaOf, cellAt, columnOf, neighbours, rowOf } from '../../src/core/grid';
import { difficultyOf, randomMines } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { seededRandom } from '../../src/core/random';
import { generateNoGuess } from '../../src/solver/generate';
import { onBorder } from '../support/positions';
import { clearsByLogic } from './oracles';

const startsOf = (field) => ({
  centre: cellAt(field, field.width >> 1, field.height >> 1),
  edge: cellAt(field, field.width >> 1, 0),
  corner: areaOf(field) - 1,
});
const custom = (width, height, mineCount) => ({ width, height, mineCount });
const many = (count, make) => Array.from({ length: count }, make);
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

describe.each([
  ...Object.entries(PRESETS).map(([name, field]) => [name, field, 20]),
  ['the smallest field', custom(4, 4, 4), 30],
  ['9x9 at 30%', custom(9, 9, 24), 50],
  ['9x60 at 30%', custom(9, 60, 162), 3],
  ['100x6 at 30%', custom(100, 6, 180), 1],
  ['36x37 at 30%', custom(36, 37, 399), 1],
  ['60x40 with 10 mines', custom(60, 40, 10), 1],
])('%s', (_, field, count) => {
  test.each(Object.entries(startsOf(field)))('a simpler solver clears it from the %s', (_, first) => {
    const random = seededRandom(first);
    for (const mines of many(count, () => generateNoGuess(field, first, random))) {
      expect(mines).toEqual([...new Set(mines)].sort((a, b) => a - b));
      expect(mines).toHaveLength(field.mineCount);
      expect([first, ...neighbours(field, first)].filter((cell) => mines.includes(cell))).toEqual([]);
      expect(clearsByLogic({ ...field, mines }, first)).toBe(true);
    }
  });
});

test('the largest and densest field can be cleared', () => {
  const field = custom(100, 100, 3000);
  const mines = generateNoGuess(field, 5050, seededRandom(1));
  expect(clearsByLogic({ ...field, mines }, 5050)).toBe(true);
});

test('the simpler solver does not clear random Extreme fields', () => {
  const random = seededRandom(1);
  const layouts = many(20, () => ({ ...PRESETS.extreme, mines: randomMines(PRESETS.extreme, 375, random) }));
  expect(layouts.filter((layout) => clearsByLogic(layout, 375))).toEqual([]);
});

test('a seed gives one field', () => {
  const [one, same, other] = [7, 7, 8].map((seed) => generateNoGuess(PRESETS.pro, 0, seededRandom(seed)));
  expect(same).toEqual(one);
  expect(other).not.toEqual(one);
});

test('a preset is never cleared by the first dig', () => {
  // Low draws put all ten mines into the first cells, which one dig would clear.
  const later = seededRandom(1);
  let draws = 0;
  const mines = generateNoGuess(PRESETS.beginner, 80, () => (draws++ < 77 ? 0 : later()));
  expect(draws).toBeGreaterThan(77);
  expect(difficultyOf({ ...PRESETS.beginner, mines }).bbbv).toBeGreaterThan(1);
});

test('where it finds no field it says so', () => {
  expect(generateNoGuess(custom(30, 30, 700), 465, seededRandom(1))).toBeNull();
  expect(generateNoGuess(custom(9, 9, 73), 40, seededRandom(1))).toBeNull();
});

describe.each([
  ['beginner', 'centre', 5000],
  ['extreme', 'centre', 1500],
  ['extreme', 'corner', 1000],
])('no line is reliably empty or crowded: %s from the %s, over %i fields', (level, start, count) => {
  const field = PRESETS[level];
  const first = startsOf(field)[start];
  const spared = [first, ...neighbours(field, first)];
  const free = many(areaOf(field), (_, cell) => cell).filter((cell) => !spared.includes(cell));

  test('no row, column or border is empty or crowded, and 3BV is that of uniform fields', () => {
    const random = seededRandom(34);
    const layouts = many(count, () => generateNoGuess(field, first, random));
    const hits = new Uint32Array(areaOf(field));
    for (const mines of layouts) for (const cell of mines) hits[cell]++;
    const crowding = (belongs) =>
      mean(free.filter(belongs).map((cell) => hits[cell])) / ((count * field.mineCount) / free.length) - 1;

    const rows = many(field.height, (_, y) => crowding((cell) => rowOf(field, cell) === y));
    const columns = many(field.width, (_, x) => crowding((cell) => columnOf(field, cell) === x));
    expect(Math.max(...[...rows, ...columns].map(Math.abs))).toBeLessThan(0.08);
    expect(Math.abs(crowding((cell) => onBorder(field, cell)))).toBeLessThan(0.05);

    const bbbvOf = (all) => mean(all.map((mines) => difficultyOf({ ...field, mines }).bbbv));
    const uniform = many(count / 2, () => randomMines(field, first, random));
    expect(Math.abs(bbbvOf(layouts.slice(count / 2)) / bbbvOf(uniform) - 1)).toBeLessThan(0.03);
  });
});
