import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { categoryFigures, sortGames } from '../../src/progress/game-figures';
import { quantile, runsOf, ticksOf } from '../../src/progress/series';
import { career, loggedGame } from '../support/logged-games';

const LOSS = { won: false, timeMs: 1 };
const HINTED = { hints: 1, timeMs: 2 };
const UNKNOWN = { hints: undefined, bbbv: undefined, clearedBbbv: undefined, clicks: undefined };
/** A number is a win in that many seconds. */
const gamesOf = (...all) =>
  all.map((one, number) => loggedGame(number, typeof one === 'number' ? { timeMs: 1000 * one } : one));
const figures = (...all) => categoryFigures(gamesOf(...all), null);
const ids = (games) => games.map(({ id }) => id).join(' ');

describe('an average', () => {
  test('of five leaves out the best and the worst, and needs five', () => {
    expect(figures(10, 20, 30, 70).averages[0].ofGames).toEqual({ latest: null, best: null });
    expect(figures(70, 1, 20, 30, 40, 80).averages[0].ofGames).toEqual({ latest: 30_000, best: 30_000 });
    expect(figures(70, 1, 20, 30, 40, 80, 90).averages[0].ofGames).toEqual({ latest: 50_000, best: 30_000 });
  });

  test.each([LOSS, HINTED])('takes one failure for the worst, and does not survive two: %o', (failure) => {
    expect(figures(10, failure, 20, 30, 70).averages[0].ofGames.latest).toBe(40_000);
    const { ofGames, ofWins } = figures(10, failure, 20, 30, 70, failure, 40).averages[0];
    expect(ofGames).toEqual({ latest: 46_667, best: 40_000 });
    expect(ofWins.latest).toBe(30_000);
    expect(figures(10, failure, 20, 30, failure).averages[0].ofGames).toEqual({
      latest: Infinity,
      best: Infinity,
    });
  });

  test("of twelve is the mean of the middle ten, and passes over Builder's later fields", () => {
    const grown = { grown: 1, won: false };
    const { size, ofGames } = figures(1, 2, 3, 4, 5, 6, grown, grown, 7, 8, 9, 10, 11, 500).averages[1];
    expect([size, ofGames.latest]).toEqual([12, 6500]);
  });
});

test('wins and streaks count hinted wins too', () => {
  expect(figures(9, 9, HINTED, LOSS, 9)).toMatchObject({ wins: 4, streak: 1, bestStreak: 3 });
  expect(figures()).toMatchObject({ wins: 0, streak: 0, bestStreak: 0, best: [] });
});

describe('the best ten', () => {
  test('are wins without a hint on the level itself, the earlier first of two equals', () => {
    expect(ids(figures(30, LOSS, HINTED, { grown: 2, timeMs: 3 }, 20, 20).best)).toBe('g4 g5 g0');
    expect(categoryFigures(career(100), null).best).toHaveLength(10);
  });

  test('leave out an old win that is faster than the record, as it must have had a hint', () => {
    const games = gamesOf(...[5000, 9000, 12_000].map((timeMs) => ({ ...UNKNOWN, timeMs })));
    expect(ids(categoryFigures(games, { gameId: 'g1', value: 9000, date: 0 }).best)).toBe('g1 g2');
    expect(categoryFigures(games, null).best).toEqual([]);
  });

  test('begin with a record whose game is older than the log', () => {
    const { best } = categoryFigures(gamesOf(30), { gameId: 'old', value: 9000, date: 7 });
    expect(best).toMatchObject([{ id: 'old', timeMs: 9000, date: 7 }, { id: 'g0' }]);
  });
});

test('in either direction, fair wins come first and games that lack the figure last', () => {
  const games = gamesOf(LOSS, 30, { ...UNKNOWN, timeMs: 40_000 }, HINTED, 20);
  const sorted = (by, descending) =>
    ids(sortGames(games, { by, descending }, { gameId: 'g4', value: 20_000 }));
  expect(sorted('time', false)).toBe('g4 g1 g2 g3 g0');
  expect(sorted('time', true)).toBe('g2 g1 g4 g3 g0');
  expect(sorted('speed', true)).toBe('g4 g1 g3 g0 g2');
  expect(sorted('speed', false)).toBe('g1 g4 g3 g0 g2');
  expect(sorted('date', true)).toBe('g4 g3 g2 g1 g0');
});

describe('for a chart', () => {
  test('quantiles are read between neighbours', () => {
    expect([0, 0.25, 0.5, 1].map((share) => quantile([40, 10, 20, 30], share))).toEqual([10, 17.5, 25, 40]);
    expect(quantile([7], 0.75)).toBe(7);
  });

  test('runs hold every value once, in order', () => {
    expect(runsOf([1, 2, 3, 4, 5], 2)).toEqual([
      [1, 2],
      [3, 4, 5],
    ]);
    expect(runsOf([1, 2], 40)).toEqual([[1], [2]]);
  });

  test('an axis has two to five lines that hold any values, also a single one', () => {
    const size = fc.oneof(fc.nat(20), fc.nat(1e9));
    const property = fc.property(size, fc.oneof(fc.constant(0), size), (low, span) => {
      const ticks = ticksOf(low, low + span, [1, 2, 5]);
      expect([2, 3, 4, 5]).toContain(ticks.length);
      expect(ticks[0] >= 0 && ticks[0] <= low && ticks.at(-1) >= low + span).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
