import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { COMMAND_RATE } from '../../src/protocol/messages';
import { TokenBucket } from '../../src/protocol/token-bucket';
import { hasData, readData } from '../support/shared-data';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const taken = (bucket, tries) => Array.from({ length: tries }, () => bucket.take()).filter(Boolean).length;

test('allows a burst, then the rate, and saves up no more than a burst', () => {
  const bucket = new TokenBucket({ burst: 5, perSecond: 2 });
  expect(taken(bucket, 9)).toBe(5);
  vi.advanceTimersByTime(1500);
  expect(taken(bucket, 9)).toBe(3);
  vi.advanceTimersByTime(60_000);
  expect(taken(bucket, 9)).toBe(5);
});

test.skipIf(!hasData)('every recorded game passes at twice its speed, with a moving cursor besides', () => {
  const games = readData('games.json');
  expect(games).toHaveLength(41);
  for (const { id, moves } of games) {
    const times = moves.map(([ms]) => ms / 2);
    const cursor = Array.from({ length: Math.ceil(times.at(-1) / 100) }, (_, beat) => beat * 100);
    const bucket = new TokenBucket(COMMAND_RATE);
    const refused = [...times, ...cursor]
      .sort((a, b) => a - b)
      .filter((ms, index, all) => {
        vi.advanceTimersByTime(ms - (all[index - 1] ?? ms));
        return !bucket.take();
      });
    expect(refused, id).toEqual([]);
  }
});
