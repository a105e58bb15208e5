import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, columnOf, rowOf } from '../../src/core/grid';
import { cluesOf, MINED, randomMines } from '../../src/core/layout';
import { seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { hintFor } from '../../src/solver/hint';
import { probabilitiesOf } from '../../src/solver/probabilities';
import { reviewLoss } from '../../src/solver/review';
import { position } from '../support/positions';
import { hasData, readData } from '../support/shared-data';
import { bruteForce, smallPositions } from './oracles';

const largestGap = (found, expected) =>
  Math.max(...expected.map((risk, cell) => Math.abs(risk - found[cell])));
const certain = (risks) => Array.from(risks, (risk) => (risk === 0 || risk === 1 ? risk : null));
const CONTRADICTION = { ok: false, problem: { code: 'contradiction' } };

test.skipIf(!hasData)('matches the real positions to 1e-6', () => {
  const positions = readData('positions.json');
  expect(positions).toHaveLength(40);
  for (const { id, mineCount, rows, probabilities } of positions) {
    const expected = probabilities.flat().map((risk) => risk ?? -1);
    expect(largestGap(probabilitiesOf(position(mineCount, ...rows)).value, expected), id).toBeLessThan(1e-6);
  }
});

test('matches brute force, also where a number or the count has been falsified', () => {
  const lies = fc.option(fc.tuple(fc.nat(40), fc.nat(4)), { freq: 2 });
  let contradictions = 0;
  const agrees = fc.property(smallPositions, lies, (honest, lie) => {
    const seen = { ...honest, tiles: honest.tiles.slice() };
    if (lie && lie[0] < seen.tiles.length) seen.tiles[lie[0]] = lie[1];
    else if (lie) seen.mineCount = lie[1];
    const expected = bruteForce(seen);
    const result = probabilitiesOf(seen);
    if (!expected) {
      contradictions++;
      expect(result).toEqual(CONTRADICTION);
      return;
    }
    expect(largestGap(result.value, expected)).toBeLessThan(1e-12);
    expect(certain(result.value)).toEqual(certain(expected));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
  expect(contradictions).toBeGreaterThan(100);
});

function largestField(isOpen) {
  const field = { width: 100, height: 100, mineCount: 3000 };
  const clues = cluesOf({ ...field, mines: randomMines(field, 0, seededRandom(1)) });
  const shown = (cell) => clues[cell] !== MINED && isOpen(columnOf(field, cell), rowOf(field, cell));
  return {
    ...field,
    tiles: Uint8Array.from(allCells(field), (cell) => (shown(cell) ? clues[cell] : Tile.closed)),
  };
}

test('on the largest field, the risks add up to the number of mines', () => {
  const { value } = probabilitiesOf(largestField((_, y) => y % 5 === 0));
  expect(value.reduce((sum, risk) => sum + Math.max(0, risk), 0)).toBeCloseTo(3000, 4);
});

test('a count that only the rarest arrangements meet is still exact', () => {
  // Each pair of 1s shares one mine or has two apart, and the count allows only sharing.
  const rows = [0, 1, 2].map((y) => (y === 1 ? '.1.1.' : '.....').repeat(20));
  const { value } = probabilitiesOf(position(660, ...Array(33).fill(rows).flat()));
  expect(value[0]).toBe(0);
  expect(value[2]).toBeCloseTo(1 / 3, 9);
});

test('past the work limit, it says so', () => {
  const lattice = Array.from({ length: 41 }, (_, y) => `${(y % 2 ? '.3' : '..').repeat(20)}.`);
  const tangle = position(480, ...lattice);
  expect(probabilitiesOf(tangle)).toEqual({ ok: false, problem: { code: 'too-hard' } });
  expect(hintFor(tangle)).toEqual({ kind: 'unknown' });
  expect(reviewLoss(tangle, 0)).toMatchObject({ verdict: 'unknown', risk: null, probabilities: null });
});
