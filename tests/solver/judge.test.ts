import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours } from '../../src/core/grid';
import { Tile } from '../../src/core/view';
import { judge } from '../../src/solver/judge';
import { bruteForce, smallPositions } from './oracles';
import { closedCellsOf, hasLayoutWith, isProvablySafe } from './provable';

test('a claim is a miss exactly when some layout denies it, and its example is part of such a layout', () => {
  let examples = 0;
  const property = fc.property(
    smallPositions,
    fc.nat(),
    fc.constantFrom('safe', 'mine'),
    (position, pick, kind) => {
      const closed = closedCellsOf(position);
      const cell = closed[pick % closed.length];
      // A flag can be neither dug nor flagged.
      fc.pre(position.tiles[cell] !== Tile.flag && closed.length <= 11);
      const risk = bruteForce(position)[cell];
      // The two searches vouch for each other.
      expect(isProvablySafe(position, cell)).toBe(risk === 0);

      const miss = judge({ position, cells: [cell], kind });
      expect(miss === null).toBe(risk === (kind === 'mine' ? 1 : 0));
      if (!miss) return;
      expect(miss.opposite !== null).toBe(risk === 0 || risk === 1);
      if (miss.clues.length === 0) return;
      examples++;
      const shown = miss.clues
        .flatMap((clue) => neighbours(position, clue))
        .filter((each) => closed.includes(each));
      expect(miss.mines.includes(cell)).toBe(kind === 'safe');
      expect(
        hasLayoutWith(
          position,
          shown.map((each) => [each, miss.mines.includes(each)]),
        ),
      ).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(examples).toBeGreaterThan(20);
});
