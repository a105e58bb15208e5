import { expect, test } from 'vitest';
import { Replay } from '../../src/host/replay';
import { longPausesOf, marginOf, projectedTime } from '../../src/progress/pace';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';
import { Player } from './player';

test('a loss was heading for its time over the share of 3BV that it cleared', () => {
  const loss = { won: false, timeMs: 30_000, bbbv: 120, clearedBbbv: 40 };
  expect(projectedTime(loss)).toBe(90_000);
  for (const change of [{ won: true }, { timeMs: 0 }, { clearedBbbv: 2 }])
    expect(projectedTime({ ...loss, ...change })).toBeNull();
});

test('a margin is the difference of the two times as they are shown', () => {
  expect([marginOf(10_011, 10_009), marginOf(10_009, 10_001), marginOf(9000, 10_505)]).toEqual([
    10, 0, -1500,
  ]);
});

test('a time record remembers the one that it beat', async () => {
  const player = new Player();
  const beaten = [];
  for (const ms of [9000, 7000, 8000, 6000]) {
    await player.win({ ms });
    beaten.push(player.profile.records[0].time.beat);
  }
  expect(beaten).toEqual([undefined, 9000, 9000, 7000]);
});

const pausesAt = (...times) =>
  longPausesOf({
    log: times.map((at) => ({ at: Math.abs(at), action: { kind: at < 0 ? 'gift' : 'dig', cell: 0 } })),
  });

test('a long pause is long for this player, and a gift does not end it', () => {
  expect(pausesAt(0, 300, 600, -2000, 5600, 5900, 7800, 8000)).toEqual([{ at: 600, ms: 5000 }]);
  expect(pausesAt(0, 3000, 6000, 9000, 17_000)).toEqual([]);
  expect(pausesAt()).toEqual([]);
});

test('only the ten longest pauses are marked, in the order of the game', () => {
  const times = Array.from({ length: 15 }, (_, turn) =>
    [0, 100, 200].map((ms) => 1000 * turn * (turn + 3) + ms),
  );
  expect(pausesAt(...times.flat()).map(({ at }) => at)).toEqual(times.slice(4, 14).map((turn) => turn[2]));
});

test('a replay tells the 3BV cleared so far, forwards and back, also in the dark', async () => {
  const game = hosted(board('.*.......*.', '.*.......*.'), 'night');
  for (const move of ['dig 0,0', 'dig 0,1', 'dig 5,0', 'dig 5,0', 'dig 10,0']) {
    await game.play(move);
    game.now += 1000;
  }
  const replay = new Replay(game.host.record, () => {});
  const clearedAt = (ms) => {
    replay.seek(ms);
    return replay.clearedBbbv;
  };
  expect([-1, 0, 1000, 4000, 500].map(clearedAt)).toEqual([0, 1, 2, 3, 1]);
});
