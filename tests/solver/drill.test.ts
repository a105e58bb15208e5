import { expect, test } from 'vitest';
import { columnOf, neighbours, rowOf } from '../../src/core/grid';
import { cluesOf, MINED } from '../../src/core/layout';
import { PATTERN_IDS } from '../../src/core/patterns';
import { seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { drillOf } from '../../src/solver/drill';
import { closedCellsOf, isProvablyMine, isProvablySafe } from './provable';

/** `DRILLS=200 npx vitest run drill` checks more. */
const EACH = Number(process.env.DRILLS ?? 2);

const drillsOf = (id, reduced, count) =>
  Array.from({ length: count }, (_, seed) => drillOf(id, reduced, seededRandom(seed)));

test.each(PATTERN_IDS)(
  'a search of all layouts agrees with the answers of the %s drills',
  { timeout: EACH * 20_000 },
  (id) => {
    for (const reduced of [false, true]) {
      for (const { position, mines, safe, proof } of drillsOf(id, reduced, EACH)) {
        const { tiles } = position;
        const numbers = cluesOf({ ...position, mines });
        const closed = closedCellsOf(position);
        expect(mines).toHaveLength(position.mineCount);
        expect(tiles.every((tile, cell) => tile > 8 || tile === numbers[cell])).toBe(true);
        expect(new Set(closed.filter((cell) => isProvablySafe(position, cell)))).toEqual(new Set(safe));
        expect(safe.filter((cell) => numbers[cell] !== MINED).length).toBeGreaterThan(0);
        expect(closed.filter((cell) => tiles[cell] === Tile.flag && !isProvablyMine(position, cell))).toEqual(
          [],
        );

        const around = (cell, tile) =>
          neighbours(position, cell).filter((next) => tiles[next] === tile).length;
        const settles = (cell) =>
          around(cell, Tile.closed) > 0 &&
          [0, around(cell, Tile.closed)].includes(tiles[cell] - around(cell, Tile.flag));
        expect([...tiles.keys()].some((cell) => tiles[cell] <= 8 && settles(cell))).toBe(id === 'single');
        const { clues } = proof.pattern;
        if (id !== 'single' && id !== 'counting')
          expect(clues.some((cell) => around(cell, Tile.flag) > 0)).toBe(reduced);
        const needs = clues.map((cell) => tiles[cell] - around(cell, Tile.flag));
        if (/^\d/.test(id)) expect([needs.join('-'), needs.reverse().join('-')]).toContain(id);
      }
    }
  },
);

test('a pattern comes in all four rotations and their mirrors', () => {
  const ways = new Set();
  for (let seed = 0; seed < 200 && ways.size < 8; seed++) {
    const { position, proof } = drillOf('1-2', true, seededRandom(seed));
    const { clues, needs, shared } = proof.pattern;
    const [one, two] = needs[0] === 1 ? clues : [clues[1], clues[0]];
    const step = (to) => [columnOf, rowOf].map((along) => along(position, to) - along(position, one));
    const wall = shared.map(step).filter(([x, y]) => Math.abs(x) + Math.abs(y) === 1);
    if (wall.length === 1) ways.add(`${step(two).join()} ${wall[0].join()}`);
  }
  expect(ways.size).toBe(8);
});
