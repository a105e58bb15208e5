import { expect, test } from 'vitest';
import { DOUBLE_MS } from '../../src/input/moves';
import { TapGuard } from '../../src/input/tap-guard';

const FIELD = { element: {}, label: '', kind: 'field' };
const POINT = { x: 100, y: 100 };

test('impatient taps that begin on the loading picture stay stray until the player pauses', () => {
  const guard = new TapGuard(() => 1000);
  const isStrayAt = (at) => {
    guard.down(POINT, at, FIELD);
    guard.up(POINT, at + 40);
    return guard.isStray;
  };
  expect([900, 1100, 1300, 1400 + DOUBLE_MS].map(isStrayAt)).toEqual([true, true, true, false]);
});

test('a device that stamps its touches an hour too early can still play', () => {
  const guard = new TapGuard(() => 1000);
  guard.down(POINT, 5000 - 3_600_000, FIELD);
  expect(guard.isStray).toBe(false);
});
