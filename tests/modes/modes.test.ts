import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../src/core/levels';
import { speedOf } from '../../src/core/summary';
import { MODES } from '../../src/modes';
import { finalLines, liveLines, scoreOf } from '../../src/modes/score';
import { bestTime } from '../../src/modes/speedrun';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';

const WIN = { won: true, timeMs: 5000, score: 1 };
const LOSS = { won: false, timeMs: 100, score: 0 };
const times = (count, result) => Array.from({ length: count }, () => result);

test.each(['classic', 'arcade', 'precision', 'night'])('a run of %s is one field', (mode) => {
  expect([[], [WIN]].map((results) => MODES[mode].fieldAfter(PRESETS.pro, results))).toEqual([
    PRESETS.pro,
    null,
  ]);
});

test('Speedrun has ten attempts, and the best win stands', () => {
  expect([9, 10].map((count) => MODES.speedrun.fieldAfter(PRESETS.pro, times(count, LOSS)))).toEqual([
    PRESETS.pro,
    null,
  ]);
  expect([bestTime([LOSS]), bestTime([WIN, LOSS, { ...WIN, timeMs: 4990 }])]).toEqual([null, 4990]);
});

describe('Builder', () => {
  const after = (first, wins) => Object.values(MODES.builder.fieldAfter(first, times(wins, WIN))).join('x');

  test.each([
    ['adds 2 rows and a tenth more mines', PRESETS.beginner, 1, '9x11x11'],
    ['rounds the mines up', PRESETS.beginner, 2, '9x13x13'],
    ['adds rows up to 60', { width: 30, height: 58, mineCount: 100 }, 1, '30x60x110'],
    ['never passes 60 from an odd height', { width: 30, height: 59, mineCount: 100 }, 1, '30x60x110'],
    ['then adds columns', { width: 30, height: 60, mineCount: 100 }, 1, '32x60x110'],
    ['stops the mines at 28%', { width: 10, height: 8, mineCount: 26 }, 1, '10x10x28'],
    ['stops growing at 40×60', PRESETS.extreme, 60, '40x60x672'],
    ['takes no mines from a denser field', { width: 9, height: 9, mineCount: 50 }, 1, '9x11x50'],
  ])('%s', (_name, first, wins, expected) => {
    expect(after(first, wins)).toBe(expected);
  });

  test('ends at the first loss', () => {
    expect(MODES.builder.fieldAfter(PRESETS.beginner, [WIN, LOSS])).toBeNull();
  });
});

describe('the score', () => {
  const COMB = board('*.*.*.*.*.*.*', '.............');
  const flags = (...columns) => columns.map((x) => `flag ${x},0`);

  async function pointsOfWin(moves, { ms = 0, level = 'beginner', layout = COMB, mode = 'classic' } = {}) {
    const hostedGame = hosted(layout, mode);
    await hostedGame.play('dig 1,1', ...moves);
    hostedGame.now = ms;
    await hostedGame.clear();
    return Object.fromEntries(
      finalLines(hostedGame.host.summary(), level).map(({ item, count, each }) => [item, count * each]),
    );
  }

  test('pays 10 for a dug or chorded cell and 5 for a cascaded one', async () => {
    const hostedGame = hosted(board('*...*.', '......'));
    await hostedGame.play('dig 1,0', 'flag 0,0', 'chord 1,0');
    expect(scoreOf(liveLines(hostedGame.host.view.tally, 0))).toBe(5 * 10 + 2 * 5);
  });

  test.each([
    ['four right flags', flags(0, 2, 4, 6), [200, undefined]],
    ['five in a run', flags(0, 2, 4, 6, 8), [undefined, 375]],
    ['a run that a wrong flag breaks', [...flags(0, 2, 3), 'none 3,0', ...flags(4, 6, 8)], [250, undefined]],
    ['a run after a wrong flag', [...flags(0, 3), 'none 3,0', ...flags(2, 4, 6, 8, 10)], [50, 375]],
    ['a flag that was taken away', [...flags(0, 2), 'none 2,0'], [50, undefined]],
    ['flags that planted themselves', [], [undefined, undefined]],
  ])('pays for %s', async (_name, moves, expected) => {
    const points = await pointsOfWin(moves);
    expect([points.flags, points.runFlags]).toEqual(expected);
  });

  test.each([
    ['beginner', 1000],
    ['amateur', 2000],
    ['pro', 4000],
    ['extreme', 6000],
    ['custom', 2000],
  ])('pays for a victory on %s', async (level, points) => {
    expect((await pointsOfWin([], { level })).victory).toBe(points);
  });

  test('pays no victory on a custom field with 3BV under 10', async () => {
    const victory = async (...rows) =>
      (await pointsOfWin([], { level: 'custom', layout: board(...rows) })).victory;
    expect([await victory('*.*.*.', '......'), await victory('*.*.*.*', '.......')]).toEqual([
      undefined,
      2000,
    ]);
  });

  test.each([
    [0, 600],
    [10_999, 580],
    [299_999, 2],
    [300_000, undefined],
  ])('pays for a time of %i ms', async (ms, points) => {
    expect((await pointsOfWin([], { ms })).time).toBe(points);
  });

  test('pays 100 for a lantern', async () => {
    expect((await pointsOfWin([], { mode: 'night' })).lanterns).toBe(200);
  });

  test('takes 50 for a hint or a gift, and never goes below 0', async () => {
    const hostedGame = hosted(COMB, 'arcade');
    const live = () => scoreOf(liveLines(hostedGame.host.view.tally, 0));
    await hostedGame.play(...Array.from({ length: 11 }, (_, x) => `dig ${x},1`));
    hostedGame.host.chargeForHint();
    expect(live()).toBe(60);
    hostedGame.now = 30_000;
    hostedGame.host.tick();
    expect(live()).toBe(10);
    hostedGame.host.chargeForHint();
    expect(live()).toBe(0);
  });

  test('pays nothing for flags or time after a loss', async () => {
    const hostedGame = hosted(COMB);
    await hostedGame.play('dig 1,1', 'flag 0,0', 'dig 2,0');
    expect(finalLines(hostedGame.host.summary(), 'pro')).toEqual([{ item: 'dug', count: 1, each: 10 }]);
  });
});

test('speed figures count wasted clicks, and only the 3BV that was cleared', async () => {
  const hostedGame = hosted(board('...*.*.'));
  await hostedGame.play('dig 0,0', 'dig 0,0', 'dig 4,0');
  hostedGame.now = 4000;
  await hostedGame.play('dig 5,0');
  expect(hostedGame.host.summary()).toMatchObject({ bbbv: 3, clearedBbbv: 2 });
  expect(speedOf(hostedGame.host.summary())).toEqual({ bbbvPerSecond: 0.5, efficiency: 0.5 });
});
