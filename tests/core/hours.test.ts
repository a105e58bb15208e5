import { expect, test } from 'vitest';
import { drawHour, GAMES_AT_NOON, HOURS, hourShown } from '../../src/core/hours';

const SEEDS = Array.from({ length: 2000 }, (_, seed) => seed);

test('a new player’s first games are at noon, whatever the seed', () => {
  for (let games = 0; games < GAMES_AT_NOON; games++)
    expect(new Set(SEEDS.map((seed) => drawHour(seed, games)))).toEqual(new Set(['noon']));
});

test('after them the seed alone draws the hour, mostly daylight', () => {
  const hours = SEEDS.map((seed) => drawHour(seed, GAMES_AT_NOON));
  expect(SEEDS.map((seed) => drawHour(seed, 5000))).toEqual(hours);
  const shares = HOURS.map((hour) => hours.filter((drawn) => drawn === hour).length / SEEDS.length);
  expect(shares).toEqual([0.2, 0.5, 0.2, 0.1].map((share) => expect.closeTo(share, 1)));
});

test('a chosen hour outranks the drawn one', () => {
  expect(hourShown('dusk', 'dawn')).toBe('dusk');
  expect(hourShown('auto', 'dawn')).toBe('dawn');
  expect(hourShown('auto')).toBe('noon');
});
