import { expect, test } from 'vitest';
import { PLAIN_RULES } from '../../src/core/game';
import { fold } from '../../src/core/record';

test('a record that is folded again costs nothing, and a part of it or another record gives its own game', () => {
  const setup = { width: 3, height: 2, mineCount: 1, rules: PLAIN_RULES };
  const endingIn = (cell) => ({
    setup,
    log: [
      { at: 0, action: { kind: 'lay', mines: [0], lanterns: [] } },
      { at: 0, action: { kind: 'dig', cell: 1 } },
      { at: 5, action: { kind: 'dig', cell } },
    ],
  });
  const record = endingIn(0);
  expect(fold(record)).toBe(fold(record));
  const phases = [fold(record), fold(record, 2), fold(record), fold(endingIn(3))].map(({ phase }) => phase);
  expect(phases).toEqual(['lost', 'playing', 'lost', 'playing']);
});
