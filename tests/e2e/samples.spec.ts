import { readFileSync } from 'node:fs';
import { DESKTOP, expect, test } from './game';

// What players have stored must open in every later release. The samples are never edited.

const textOf = (name) => readFileSync(`tests/samples/${name}-1.json`, 'utf8');
const STORED = ['game', 'profile', 'settings', 'replays'];

test.use(DESKTOP);

/** All that the samples hold is there, and is written out again whole. */
async function expectSamples(game) {
  const { page } = game;
  await expect(page.getByText('Field 2')).toBeVisible();
  const { rows, timeMs, score } = await game.state();
  expect([rows.slice(0, 3), rows.length, timeMs >= 2140, score]).toEqual([
    ['.10001.10', '110112?10', '0001F2110'],
    11,
    true,
    2420,
  ]);
  expect((await game.locate(0, 0)).tileWidth).toBeCloseTo(123.12, 1);
  expect(await game.profile()).toMatchObject({ xp: 492, level: 4, games: 3, wins: 2 });

  await game.menu('Settings');
  const exported = JSON.parse(await game.download('Export everything')).data;
  for (const name of ['profile', 'settings', 'replays']) {
    expect(exported[name].data, name).toMatchObject(JSON.parse(textOf(name)).data);
  }
}

test('storage of version 1 opens whole', async ({ game, page }) => {
  for (const name of STORED) await game.store(name, textOf(name));
  await game.open();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectSamples(game);
});

test('an export of version 1 is imported whole', async ({ game }) => {
  await game.open();
  await game.drop('backup.json', textOf('backup'));
  await game.button('Import').click();
  await game.text('Imported.').waitFor();
  await game.reload();
  await expectSamples(game);
});

test('a parked game of version 1 comes back', async ({ game }) => {
  await game.withoutWebGl();
  await game.store('parked', textOf('parked'));
  await game.open();
  expect(await game.state()).toMatchObject({ height: 11, minesLeft: 8, score: 2420 });
});

test('a replay file of version 1 plays to its win', async ({ game }) => {
  await game.open();
  await game.drop('replay.json', textOf('replay'));
  await expect.poll(game.state).toMatchObject({ phase: 'won', timeMs: 1851 });
});

for (const release of [1, 2]) {
  test(`a browser that played 105 games of release ${release} opens with everything there`, async ({
    game,
    page,
  }) => {
    const stored = JSON.parse(readFileSync(`tests/samples/storage-of-release-${release}.json`, 'utf8'));
    const { xp, games, wins, achievements, recent, dailyTried } = stored.profile.data;
    await game.withoutWebGl();
    for (const [name, json] of Object.entries(stored)) await game.store(name, JSON.stringify(json));
    await game.open();
    await expect.poll(() => game.data('profile')).toMatchObject({ ...stored.profile.data, isLogged: true });
    expect(await game.state()).toMatchObject({ width: 16, minesLeft: 36 });
    await game.lose();
    await game.reload();
    expect(await game.profile()).toMatchObject({ games: games + 1, wins, achievements });

    await game.menu('Settings');
    const { log, replays, profile } = JSON.parse(await game.download('Export everything')).data;
    expect(log.data.games).toMatchObject([...recent, { level: 'amateur', counts: { flags: 4 } }]);
    expect(log.data.games.at(-2)).toMatchObject({ daily: dailyTried, clicks: 5 });
    expect(profile.data.xp).toBe(xp + log.data.games.at(-1).xp);
    const watchable = [...replays.data.map(({ id }) => id), ...log.data.records.map(([id]) => id)];
    expect(watchable).toEqual(expect.arrayContaining(stored.replays.data.map(({ id }) => id)));
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
