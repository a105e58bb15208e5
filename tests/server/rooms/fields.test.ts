import { expect, test } from 'vitest';
import { difficultyOf } from '../../../src/core/layout';
import { PRESET_IDS, PRESETS } from '../../../src/core/levels';
import { seededRandom } from '../../../src/core/random';
import { secureRandom } from '../../../src/server/rooms/fields';
import { generateFields } from '../../../src/solver/match-fields';
import { clearsByLogic } from '../../solver/oracles';

test.each(PRESET_IDS)('a duel on %s has two different no-guess fields of equal 3BV', (level) => {
  const random = seededRandom(8);
  for (let round = 0; round < 5; round++) {
    const { start, layouts } = generateFields({ kind: 'duel', level, turns: false }, random);
    const [one, other] = layouts.map((mines) => ({ ...PRESETS[level], mines }));
    expect(one.mines).not.toEqual(other.mines);
    expect(difficultyOf(one).bbbv).toBe(difficultyOf(other).bbbv);
    expect([clearsByLogic(one, start), clearsByLogic(other, start)]).toEqual([true, true]);
  }
});

test('co-op has one no-guess field', () => {
  const { start, layouts } = generateFields({ kind: 'coop', level: 'pro', turns: false }, seededRandom(1));
  expect(layouts).toHaveLength(1);
  expect(clearsByLogic({ ...PRESETS.pro, mines: layouts[0] }, start)).toBe(true);
});

test('the server’s random numbers stay in range, and do not repeat when their pool runs out', () => {
  const draws = Array.from({ length: 5000 }, secureRandom);
  expect(draws.every((value) => value >= 0 && value < 1)).toBe(true);
  expect(new Set(draws).size).toBeGreaterThan(4990);
});
