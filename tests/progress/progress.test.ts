import { describe, expect, test } from 'vitest';
import { countGame } from '../../src/progress/count-game';
import { rankOf } from '../../src/progress/ranks';
import { isUnlocked } from '../../src/progress/unlocks';
import { playerLevel } from '../../src/progress/xp';
import { board } from '../support/boards';
import { Player } from './player';

test.each([
  [{ ms: 0 }, 20 + 20 + 30 + 20, 50],
  [{ ms: 30_000 }, 20 + 20 + 15 + 20, 50],
  [{ ms: 90_000 }, 20 + 20 + 0 + 20, 50],
  [{ ms: 60_000, flags: 2, wrongFlag: true }, 20 + 20 + 0 + 13, 50],
  [{ level: 'amateur', ms: 120_000 }, 20 + 40 + 15 + 20, 100],
  [{ level: 'pro', ms: 300_000 }, 20 + 80 + 15 + 20, 200],
  [{ level: 'extreme', ms: 600_000 }, 20 + 120 + 15 + 20, 300],
  [{ field: { width: 10, height: 10, mineCount: 20 }, ms: 120_000 }, 20 + 40 + 15 + 20, 100],
])('a win of %j pays %i XP and %i rank points', async (game, xp, rankPoints) => {
  expect(await new Player().win(game)).toMatchObject({ won: true, xp, rankPoints });
});

test('a custom field with 3BV under 10 pays neither', async () => {
  const field = { width: 6, height: 2, mineCount: 3 };
  expect(await new Player().win({ field, layout: board('*.*.*.', '......') })).toMatchObject({
    won: true,
    xp: 0,
    rankPoints: 0,
  });
});

test('a loss pays for the share opened, and counts from five moves', async () => {
  const player = new Player();
  expect(await player.lose({ moves: 4 })).toBeUndefined();
  expect(await player.lose({ moves: 10 })).toMatchObject({
    won: false,
    xp: Math.round((20 * 9) / 71),
    rankPoints: 0,
  });
});

test('a game is counted once', async () => {
  const player = new Player();
  await player.win();
  expect(countGame(player.profile, player.outcome)).toBe(player.profile);
});

test('level n to n + 1 costs 100 + 50 (n − 1)', () => {
  for (let level = 1, xp = 0; level < 500; level++) {
    xp += 100 + 50 * (level - 1);
    expect([playerLevel(xp - 1), playerLevel(xp)]).toEqual([level, level + 1]);
  }
});

test('ranks and terrains come at their thresholds, over a career', async () => {
  const player = new Player();
  const reached = {};
  while (player.profile.rankPoints < 25_000) {
    const before = player.profile;
    await (before.games % 3 === 0 ? player.lose() : player.win());
    const { rankPoints, xp, wins, games } = player.profile;
    reached[rankOf(rankPoints).id] ??= rankPoints;
    const measures = {
      autumn: playerLevel(xp),
      winter: playerLevel(xp),
      mars: playerLevel(xp),
      desert: wins,
      neon: games,
      summer: games,
    };
    for (const [id, measure] of Object.entries(measures))
      if (isUnlocked(id, player.profile)) reached[id] ??= measure;
  }
  expect(reached).toEqual({
    novice: 0,
    recruit: 200,
    sapper: 600,
    sergeant: 1500,
    pathfinder: 3500,
    engineer: 7000,
    'field-master': 14_000,
    'flag-mage': 25_000,
    summer: 1,
    autumn: 3,
    winter: 6,
    desert: 50,
    mars: 10,
    neon: 100,
  });
});

describe('records', () => {
  const listed = ({ profile }) =>
    profile.records.map(({ level, mode, noGuess, time }) => [level, mode, noGuess, time?.value]);

  test('are kept apart by level, mode and kind of field, and fall only to a better game', async () => {
    const player = new Player();
    for (const game of [
      { ms: 9000 },
      { ms: 8000 },
      { ms: 8001 },
      { noGuess: false },
      { mode: 'precision' },
      { level: 'pro' },
    ])
      await player.win(game);
    await player.lose();
    expect(listed(player)).toEqual([
      ['beginner', 'classic', true, 8000],
      ['beginner', 'classic', false, 1000],
      ['beginner', 'precision', true, 1000],
      ['pro', 'classic', true, 1000],
    ]);
    expect(player.profile.records[0].score.gameId).toBe('game-2');
  });

  test('by time are not set with a hint, nor by score in Speedrun', async () => {
    const player = new Player();
    await player.win({ hint: true });
    await player.win({ mode: 'speedrun' });
    expect(player.profile.records.map(({ time, score }) => [time !== null, score !== null])).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test('in Builder take the sum of the run, and the time of its first field', async () => {
    const player = new Player();
    await player.win({ mode: 'builder', ms: 9000 });
    await player.win({ mode: 'builder', ms: 1000 });
    const sum = player.results[0].score + player.results[1].score;
    await player.lose({ mode: 'builder' });
    expect(player.profile.records).toMatchObject([{ time: { value: 9000 }, score: { value: sum + 40 } }]);
  });
});
