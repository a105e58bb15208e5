import { expect, test } from 'vitest';
import { difficultyOf } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { chooseBotMove } from '../../src/solver/duel-bot';
import {
  DISTANCE_POWER,
  GAP_FACTORS,
  MEAN_GAP_MS,
  PAUSE_FACTOR,
  usualSeconds,
} from '../../src/solver/human-pace';
import { generateFields } from '../../src/solver/match-fields';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';
import { hasData, readData } from '../support/shared-data';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const ascending = (values) => values.toSorted((a, b) => a - b);
const median = (values) => ascending(values)[values.length >> 1];

/** Lets the bot play until it has won or is stuck. */
async function play(layout, start, strength) {
  const { host } = hosted(layout);
  await host.send({ kind: 'start', cell: start });
  const moves = [];
  for (let from = start; host.view.phase === 'playing'; from = moves.at(-1).move.cell) {
    const next = chooseBotMove(host.view, from, strength);
    if (!next) break;
    moves.push(next);
    await host.send(next.move);
  }
  return { view: host.view, moves, seconds: moves.reduce((sum, { afterMs }) => sum + afterMs, 0) / 1000 };
}

/** Laid as a duel’s is, without the search for a second of equal 3BV. */
function duelField(level, seed) {
  const { start, layouts } = generateFields({ kind: 'coop', level }, seededRandom(seed));
  return [{ ...PRESETS[level], mines: layouts[0] }, start];
}

test('on two layouts that show the same, the bot makes the same moves at the same times, and does not guess', async () => {
  const rows = ['......', '..*...', '......', '***...'];
  const one = await play(board(...rows, '*.*...', '..*...'), 5, 'steady');
  const other = await play(board(...rows, '..*...', '.**...'), 5, 'steady');
  expect(one.moves.length).toBeGreaterThan(4);
  expect(other).toEqual(one);
  expect(one.view.phase).toBe('playing');
  expect([one.view.tiles[24], one.view.tiles[31]]).toEqual([Tile.closed, Tile.closed]);
});

test.each(Object.keys(PRESETS))(
  'it clears a duel’s field on %s, with no wasted move, in the time shown',
  async (level) => {
    const times = [];
    for (let seed = 0; seed < 5; seed++) {
      const { view, seconds } = await play(...duelField(level, seed), 'gentle');
      expect([view.phase, view.tally.clicks]).toEqual(['won', view.tally.moves]);
      times.push(seconds);
    }
    expect(Math.abs(median(times) / usualSeconds(level, 'gentle') - 1)).toBeLessThan(0.25);
  },
);

test.each([
  ['gentle', 0.25, 0.45],
  ['steady', 0.65, 1.1],
  ['expert', 2.5, 3.7],
])('at %s strength it clears %d to %d 3BV a second, in fits and starts', async (strength, least, most) => {
  const speeds = [];
  const gaps = [];
  for (let seed = 0; seed < 5; seed++) {
    const [layout, start] = duelField('amateur', seed);
    const { moves, seconds } = await play(layout, start, strength);
    speeds.push(difficultyOf(layout).bbbv / seconds);
    gaps.push(...moves.map(({ afterMs }) => afterMs));
  }
  expect(median(speeds)).toBeGreaterThan(least);
  expect(median(speeds)).toBeLessThan(most);
  expect(Math.max(...gaps)).toBeGreaterThan(5 * median(gaps));
});

test.skipIf(!hasData)('the pace’s figures are those of the recorded games', () => {
  const games = readData('games.json').filter(({ moves }) => moves.length >= 30);
  const meanGapOf = ({ moves }) => (moves.at(-1)[0] - moves[0][0]) / (moves.length - 1);
  const paces = games.map(meanGapOf);
  const [slow, fast] = [paces.filter((ms) => ms > 500), paces.filter((ms) => ms <= 500)];
  expect([Math.max(...paces), median(slow.filter((ms) => ms < 1000)), median(fast)].map(Math.round)).toEqual(
    Object.values(MEAN_GAP_MS),
  );

  const steps = games.flatMap((game) =>
    game.moves.slice(1).map(([ms, , x, y], index) => {
      const [lastMs, , lastX, lastY] = game.moves[index];
      return { gap: (ms - lastMs) / meanGapOf(game), way: 1 + Math.hypot(x - lastX, y - lastY) };
    }),
  );
  const points = steps.filter(({ gap }) => gap > 0).map(({ gap, way }) => [Math.log(way), Math.log(gap)]);
  const [meanX, meanY] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const slope =
    mean(points.map(([x, y]) => (x - meanX) * (y - meanY))) / mean(points.map(([x]) => (x - meanX) ** 2));
  expect(slope).toBeCloseTo(DISTANCE_POWER, 2);

  const factors = ascending(steps.map(({ gap, way }) => gap / way ** slope));
  const meanBetween = (from, to) => mean(factors.slice(from * factors.length, to * factors.length));
  GAP_FACTORS.forEach((factor, tenth) =>
    expect(meanBetween(tenth / 10, (tenth + 1) / 10)).toBeCloseTo(factor, 2),
  );
  expect(meanBetween(0.98, 1)).toBeCloseTo(PAUSE_FACTOR, 1);
});
