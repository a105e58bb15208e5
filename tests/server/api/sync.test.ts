import { afterAll, beforeAll, expect, test } from 'vitest';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { SYNC } from '../../../src/protocol/sync';
import { Bot } from '../support/bot';
import { buildServer } from '../support/build';
import { openDevice, progressOf, twoDevices } from '../support/device';
import { Server } from '../support/server';

const server = new Server(buildServer());
beforeAll(() => server.start(), 60_000);
afterAll(() => server.dispose());

const NOTHING = { owner: null, after: 0, games: [], baseline: EMPTY_BASELINE };
async function copyOf(bot, more = {}) {
  const { owner } = await bot.ask('sync', NOTHING);
  return bot.post('sync', { ...NOTHING, owner, ...more });
}

test('two devices that played apart and sync at once end with one log and one profile, and are paid nothing', async () => {
  const [phone, laptop] = await twoDevices(server);
  await phone.add('phone', 230);
  await laptop.add('laptop', 30);
  const id = await laptop.play(true);
  await (await laptop.games.open()).addPatterns(id, ['1-2-1']);
  phone.player.updateProfile((profile) => ({ ...profile, dailyTried: '2031-01-31' }));
  for (let round = 0; round < 2; round++) await Promise.all([phone.sync.run(), laptop.sync.run()]);

  expect(progressOf(phone)).toEqual(progressOf(laptop));
  expect(laptop.profile()).toMatchObject({ games: 261, dailyTried: '2031-01-31' });
  expect((await phone.games.open()).games.value).toEqual((await laptop.games.open()).games.value);
  expect(await phone.bot.account()).toMatchObject({
    coins: 0,
    points: 0,
    soloPoints: phone.profile().rankPoints,
  });
  expect(phone.requests.flatMap(({ games }) => games)).toHaveLength(230);
});

test('a lost answer, a killed server and a reload lose no game and double none', async () => {
  const [phone, laptop] = await twoDevices(server);
  await phone.add('lost', 3);
  phone.tamper = (answer) => answer.then(() => Promise.reject(new Error('Lost')));
  await phone.sync.run();
  expect(phone.sync.state.value).toBe('waiting');

  await phone.add('killed', 250, 10);
  phone.tamper = async (answer, { games }) => {
    // The first page is acknowledged, and the server dies with the second on its way.
    if (games.length < SYNC.games) await Promise.all([server.stop('SIGKILL'), answer.catch(() => {})]);
    return answer;
  };
  await phone.sync.run();
  await server.start();
  expect((await copyOf(phone.bot)).changes.count).toBeGreaterThanOrEqual(SYNC.games);

  await phone.reload().sync.run();
  await laptop.sync.run();
  expect([await laptop.ids(), laptop.profile().games]).toEqual([await phone.ids(), 253]);
});

test("someone else's progress joins an account only if the player says so", async () => {
  const [own] = await twoDevices(server);
  await own.add('own', 2);
  await own.sync.run();
  const borrowed = openDevice(server);
  await borrowed.add('host', 5);
  expect(await borrowed.enter('sign-up')).toBeUndefined();

  expect(await borrowed.enter('sign-in', own.bot.nickname, false)).toBe(borrowed.bot.nickname);
  const reloaded = borrowed.reload();
  await reloaded.sync.run();
  await own.sync.run();
  expect([reloaded.sync.state.value, reloaded.profile().games, own.profile().games]).toEqual(['apart', 5, 2]);
  expect((await own.bot.account()).soloPoints).toBe(50);

  await borrowed.enter('sign-in', own.bot.nickname, true);
  await own.sync.run();
  expect([borrowed.profile().games, own.profile().games]).toEqual([7, 7]);
});

test('progress that no account has had is asked about at a sign-in, also after a reload', async () => {
  const [own, borrowed] = [await Bot.signedUp(server), openDevice(server)];
  await borrowed.add('host', 5);
  expect(await borrowed.enter('sign-in', own.nickname, false)).toBeNull();
  await borrowed.reload().sync.run();
  expect((await copyOf(own)).changes.count).toBe(0);
});

test('nothing is asked of the server while signed out', async () => {
  const device = openDevice(server);
  await device.play(true);
  await device.sync.run();
  expect(device.requests).toEqual([]);
});

test('a guest has less room, and on becoming an account keeps its copy and gets the rest in', async () => {
  const device = openDevice(server);
  await device.add('guest', 1010);
  await device.enter('guest');
  expect([device.sync.state.value, (await copyOf(device.bot)).changes.count]).toEqual(['full', 1000]);
  expect(await device.enter('sign-up')).toBeUndefined();
  expect([device.sync.state.value, (await copyOf(device.bot)).changes.count]).toEqual(['done', 1010]);
}, 60_000);

test('a bad or oversized request is refused, and stores nothing', async () => {
  const bot = await Bot.asGuest(server);
  const games = (count, pad) =>
    Array.from({ length: count }, (_, at) => ({ id: `game-${at}`, pad: 'x'.repeat(pad) }));
  const awards = Array.from({ length: 2500 }, (_, at) => `${at}`.padEnd(60, 'x'));
  const problems = [];
  for (const more of [
    { games: games(201, 0) },
    { games: games(1, 5000) },
    { games: [{ id: 'a\0' }] },
    { games: games(1, 0), baseline: { ...EMPTY_BASELINE, highest: { xp: -1 } } },
    { games: games(1, 0), baseline: { ...EMPTY_BASELINE, achievements: awards } },
    { games: games(70, 3900) },
  ])
    problems.push((await copyOf(bot, more)).problem);
  expect(problems).toEqual([...Array(4).fill('bad-request'), 'too-large', 'too-large']);
  expect((await copyOf(bot)).changes).toMatchObject({ count: 0, baseline: null });
  expect(await new Bot(server).problem('sync', NOTHING)).toBe('signed-out');
});

test('a guest may sync 30 times a minute', async () => {
  const bot = await Bot.asGuest(server);
  let taken = 0;
  // The count starts again if a minute of the clock turns.
  while (taken < 100 && (await bot.problem('sync', NOTHING)) !== 'too-often') taken++;
  expect([taken >= 30, taken <= 60]).toEqual([true, true]);
});
