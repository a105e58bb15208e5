import { expect, test } from 'vitest';
import { ACHIEVEMENTS, progressOf } from '../../src/progress/achievements';
import { board } from '../support/boards';
import { Player } from './player';

const repeat = async (count, step) => {
  for (let done = 0; done < count; done++) await step();
};
const cascade = (cells) => (player) =>
  player.play({ layout: board(`${'.'.repeat(cells)}*.`) }, (hostedGame) => hostedGame.play('dig 0,0'));
const win = (game) => (player) => player.win(game);
const wins = (count, game) => (player) => repeat(count, () => player.win(game));
const losses = (count) => (player) => repeat(count, () => player.lose());
const all =
  (...steps) =>
  async (player) => {
    for (const step of steps) await step(player);
  };

/** For each achievement its XP, play that falls just short, and play that then earns it. */
const CASES = {
  'first-step': [
    10,
    (player) => player.play({}, (hostedGame) => hostedGame.play('flag 1,0')),
    (player) => player.play({}, (hostedGame) => hostedGame.play('dig 1,0')),
  ],
  cascader: [50, cascade(19), cascade(20)],
  'cascade-master': [150, cascade(49), cascade(50)],
  'flag-bearer': [30, win({ level: 'pro', flags: 99 }), win({ flags: 1 })],
  sniper: [
    100,
    all(win({ level: 'pro', flags: 49 }), win({ level: 'pro', flags: 49, wrongFlag: true })),
    win({ flags: 1 }),
  ],
  'rookie-sapper': [20, all(losses(1), win({ level: 'amateur' })), win({ level: 'beginner' })],
  'pro-sapper': [50, win({ level: 'pro' }), win({ level: 'amateur' })],
  'veteran-sapper': [100, win({ level: 'extreme' }), win({ level: 'pro' })],
  'legendary-sapper': [200, win({ level: 'pro' }), win({ level: 'extreme' })],
  lightning: [
    250,
    all(win({}), win({ level: 'pro', ms: 60_000 }), win({ level: 'pro', hint: true })),
    win({ level: 'pro', ms: 59_999 }),
  ],
  flawless: [80, all(win({}), win({ flags: 3, wrongFlag: true })), win({ flags: 1 })],
  'eagle-eye': [
    150,
    all(win({}), (player) => player.lose({ mode: 'precision' })),
    win({ mode: 'precision' }),
  ],
  builder: [120, wins(3, { mode: 'builder' }), win({ mode: 'builder' })],
  'night-watch': [100, win({}), win({ mode: 'night' })],
  'arcade-champion': [100, win({ mode: 'arcade', ms: 30_000 }), win({ mode: 'arcade', ms: 29_999 })],
  'serial-winner': [80, all(wins(2), losses(1), wins(2)), wins(1)],
  unstoppable: [250, all(wins(9), losses(1), wins(9)), wins(1)],
  seeker: [60, wins(4, { mode: 'night' }), win({ mode: 'night' })],
  regular: [50, all(losses(24), (player) => player.lose({ moves: 4 })), losses(1)],
  veteran: [150, losses(99), losses(1)],
};

test('all twenty achievements are covered here', () => {
  expect(ACHIEVEMENTS.map(({ id, xp }) => [id, xp])).toEqual(
    Object.entries(CASES).map(([id, [xp]]) => [id, xp]),
  );
});

test.each(ACHIEVEMENTS)('$id comes at its threshold and not before', async (achievement) => {
  const [, short, enough] = CASES[achievement.id];
  const player = new Player();
  await short(player);
  const { done, goal } = progressOf(achievement, player.profile);
  expect([player.has(achievement.id), done < goal]).toEqual([false, true]);
  await enough(player);
  expect(player.has(achievement.id)).toBe(true);
});

test('an achievement pays its XP once', async () => {
  const player = new Player();
  await repeat(2, () => player.play({}, (hostedGame) => hostedGame.play('dig 1,0')));
  expect(player.profile).toMatchObject({ xp: 10, achievements: ['first-step'], games: 0 });
});

test('no flag is judged while the game is on', async () => {
  const player = new Player();
  await player.play({ level: 'extreme' }, async (hostedGame, flag) => {
    await hostedGame.play('dig 1,0');
    const before = player.profile;
    await flag(120);
    expect(player.profile).toEqual(before);
  });
  expect([player.has('sniper'), player.has('flag-bearer')]).toEqual([true, true]);
});
