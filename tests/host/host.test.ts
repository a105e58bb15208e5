import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../src/core/view';
import { Replay } from '../../src/host/replay';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';

const FIELD = board('*.*.*', '.....', '*.*.*');

test('the clock runs from the first dig to the end, less its pauses', async () => {
  const hostedGame = hosted(FIELD);
  await hostedGame.play('flag 0,0', 'dig 0,0');
  hostedGame.now = 5000;
  expect(hostedGame.host.record.log.map(({ action }) => action.kind)).toEqual(['mark', 'dig']);
  await hostedGame.play('dig 1,1');
  hostedGame.now = 15_000;
  hostedGame.host.pause();
  hostedGame.now = 75_000;
  await hostedGame.play('dig 2,0');
  expect([hostedGame.host.timeMs, hostedGame.host.view.phase]).toEqual([10_000, 'paused']);
  hostedGame.host.resume();
  hostedGame.now = 75_250;
  await hostedGame.play('dig 2,0');
  hostedGame.now = 99_000;
  expect([hostedGame.host.timeMs, hostedGame.host.view.phase]).toEqual([10_250, 'lost']);
});

test('moves sent while the mines are being laid apply after the first dig, in order', async () => {
  let finish;
  const firsts = [];
  const layMines = (first) => {
    firsts.push(first);
    return new Promise((resolve) => {
      finish = () => resolve(FIELD.mines);
    });
  };
  const hostedGame = hosted(FIELD, 'classic', { layMines });
  const sent = ['dig 1,1', 'flag 1,0', 'dig 1,0', 'dig 3,1'].map((move) => hostedGame.play(move));
  finish();
  await Promise.all(sent);
  expect(firsts).toEqual([6]);
  expect(rowsOf(hostedGame.host.view)).toEqual(['.F...', '.4.4.', '.....']);
});

test('a record and a time resume the same game', async () => {
  const hostedGame = hosted(FIELD, 'night');
  await hostedGame.play('dig 1,1', 'flag 0,0', 'question 2,0');
  const resumed = hosted(FIELD, 'night', { record: hostedGame.host.record, timeMs: 1234 });
  resumed.now = 1;
  expect([resumed.host.view, resumed.host.timeMs]).toEqual([hostedGame.host.view, 1235]);
});

test('a game resumed paused keeps its time until it goes on', async () => {
  const hostedGame = hosted(FIELD);
  await hostedGame.play('dig 1,1');
  const resumed = hosted(FIELD, 'classic', { record: hostedGame.host.record, timeMs: 1234, paused: true });
  resumed.now = 500;
  expect([resumed.host.view.phase, resumed.host.timeMs]).toEqual(['paused', 1234]);
  resumed.host.resume();
  resumed.now = 600;
  expect([resumed.host.view.phase, resumed.host.timeMs]).toEqual(['playing', 1334]);
});

test.each([
  [9, 9, 10, 2],
  [16, 16, 40, 6],
  [30, 24, 180, 16],
  [4, 4, 2, 2],
])(
  'Night hides lanterns on %i×%i with %i mines: %i, three in a hundred safe cells',
  async (width, height, mineCount, count) => {
    const hostedGame = hosted(
      { width, height, mines: Array.from({ length: mineCount }, (_, cell) => cell) },
      'night',
    );
    await hostedGame.clear();
    expect(hostedGame.host.view.lanterns).toHaveLength(count);
  },
);

describe('Arcade', () => {
  const giftsAt = (hostedGame, ms) => {
    hostedGame.now = ms;
    hostedGame.host.tick();
    return hostedGame.host.view.tally.gifts;
  };

  test('opens one safe cell every 30 s of play', async () => {
    const hostedGame = hosted(FIELD, 'arcade');
    expect(giftsAt(hostedGame, 50_000)).toBe(0);
    await hostedGame.play('dig 1,1');
    expect([79_999, 80_000, 109_999, 110_000].map((ms) => giftsAt(hostedGame, ms))).toEqual([0, 1, 1, 2]);
    expect(hostedGame.host.view).toMatchObject({ phase: 'playing', safeLeft: 6 });
  });

  test('lets the player wave off the coming gift, and only that one', async () => {
    const hostedGame = hosted(FIELD, 'arcade');
    await hostedGame.play('dig 1,1');
    hostedGame.now = 1000;
    hostedGame.host.waveOffGift();
    hostedGame.host.waveOffGift();
    expect(hostedGame.host.giftInMs).toBeNull();
    expect([30_000, 59_999, 60_000].map((ms) => giftsAt(hostedGame, ms))).toEqual([0, 0, 1]);
  });

  test.each([
    ['the last safe cell', board('*.*.'), 'dig 1,0'],
    ['a cascade that would end the game', board('.*....'), 'dig 0,0'],
  ])('never opens %s', async (_name, layout, first) => {
    const hostedGame = hosted(layout, 'arcade');
    await hostedGame.play(first);
    for (let period = 1; period < 10; period++) giftsAt(hostedGame, period * 30_000);
    expect(hostedGame.host.view.phase).toBe('playing');
  });

  test('never opens a flagged cell, which would tell that the flag is wrong', async () => {
    const hostedGame = hosted(board('.*.*.'), 'arcade');
    await hostedGame.play('dig 0,0', 'flag 2,0', 'flag 4,0');
    expect(giftsAt(hostedGame, 30_000)).toBe(0);
  });
});

test('a replay plays on with events, and seeks either way without them', async () => {
  const hostedGame = hosted(FIELD);
  for (const move of ['dig 1,1', 'flag 0,0', 'dig 2,0']) {
    await hostedGame.play(move);
    hostedGame.now += 1000;
  }
  const shown = [];
  const replay = new Replay(hostedGame.host.record, (view, events) =>
    shown.push([rowsOf(view)[0], events.length]),
  );
  replay.seek(999);
  replay.playTo(2000);
  replay.seek(1000);
  expect(replay.durationMs).toBe(2000);
  expect(shown).toEqual([
    ['.....', 0],
    ['F....', 1],
    ['F.X.*', 1],
    ['F....', 0],
  ]);
});

test('a replay jumps over a flood of actions, instead of telling of each', async () => {
  const hostedGame = hosted(FIELD);
  await hostedGame.play(...Array(100).fill('dig 1,1'), 'flag 0,0');
  const shown = [];
  new Replay(hostedGame.host.record, (view) => shown.push(rowsOf(view)[0])).playTo(0);
  expect(shown).toEqual(['F....']);
});
