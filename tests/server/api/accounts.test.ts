import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { VERSION_HEADER } from '../../../src/protocol/routes';
import { DATABASE_FILE } from '../../../src/server/data/database';
import { Bot, DUEL, PASSWORD } from '../support/bot';
import { buildServer } from '../support/build';
import { Server, serve } from '../support/server';
import { sqlIn } from '../support/sqlite';

const server = new Server(buildServer());
beforeAll(() => server.start().then(() => {}), 60_000);
afterAll(async () => {
  await server.dispose();
  expect(server.log).toBe('');
});

const otherDevice = ({ nickname }) => new Bot(server, nickname);

test('a Cyrillic nickname signs up, out and in, with a cookie that scripts cannot read', async () => {
  const bot = new Bot(server, 'Сапёр Вася');
  const { headers } = await bot.post('sign-up', { nickname: '  Сапёр   Вася ', password: PASSWORD });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  expect(await bot.account()).toEqual({
    nickname: 'Сапёр Вася',
    coins: 0,
    points: 0,
    soloPoints: 0,
    games: 0,
    wins: 0,
    terrains: [],
  });
  const { cookie } = bot;
  await bot.ask('sign-out');
  expect(await bot.problem('leaders', {}, { cookie })).toBe('signed-out');
  expect((await bot.signIn('wrong password')).problem).toBe('wrong-password');
  await bot.ask('sign-in', { nickname: 'САПЁР ВАСЯ', password: PASSWORD });
  expect((await bot.account()).nickname).toBe('Сапёр Вася');
});

test('a nickname goes to one player, also in another case or alphabet, and when two ask at once', async () => {
  const signUp = (nickname) => new Bot(server).problem('sign-up', { nickname, password: PASSWORD });
  expect(new Set(await Promise.all([signUp('Kate'), signUp('Kate')]))).toEqual(
    new Set([undefined, 'nickname-taken']),
  );
  expect([await signUp('KATE'), await signUp('Кате')]).toEqual(['nickname-taken', 'nickname-taken']);
});

test.each([
  ['bad-nickname', { nickname: '<b>bold</b>', password: PASSWORD }],
  ['bad-nickname', { nickname: "x'); drop--", password: PASSWORD }],
  ['bad-password', { nickname: 'Shorty', password: '1234567' }],
  ['bad-request', { nickname: ['Listy'], password: PASSWORD }],
  ['bad-request', '{"nickname":'],
  ['too-large', { nickname: 'Biggy', password: 'x'.repeat(3000) }],
])('signing up is refused as %s', async (problem, body) => {
  expect(await new Bot(server).problem('sign-up', body)).toBe(problem);
});

test('an unknown nickname and a wrong password get the same answer', async () => {
  const bot = await Bot.signedUp(server);
  for (const answer of [new Bot(server, 'Nobody').signIn(), bot.signIn(''), bot.signIn('x'.repeat(500))]) {
    expect((await answer).problem).toBe('wrong-password');
  }
});

test('changing the password takes the old one, and signs out other devices and their sockets', async () => {
  const bot = await Bot.signedUp(server);
  const other = otherDevice(bot);
  await other.signIn();
  await other.enter('invite', DUEL);
  expect(await bot.problem('change-password', { password: 'not mine', newPassword: 'a new password' })).toBe(
    'wrong-password',
  );
  await bot.ask('change-password', { password: PASSWORD, newPassword: 'a new password' });
  await other.until(() => other.closedWith);
  expect([await other.account(), (await bot.account()).nickname]).toEqual([null, bot.nickname]);
  expect([(await other.signIn()).status, (await other.signIn('a new password')).status]).toEqual([401, 200]);
});

test('a recovery code works once, however it is typed, and only for its own account', async () => {
  const [bot, stranger] = [await Bot.signedUp(server), await Bot.signedUp(server)];
  const other = otherDevice(bot);
  const recover = (code) => other.post('recover', { nickname: bot.nickname, code, password: 'remembered' });
  expect((await recover(stranger.recoveryCode)).problem).toBe('wrong-code');
  const { recoveryCode } = await recover(bot.recoveryCode.toLowerCase().replaceAll('-', ' '));
  expect([await bot.account(), (await other.account()).nickname]).toEqual([null, bot.nickname]);
  expect((await recover(bot.recoveryCode)).problem).toBe('wrong-code');

  expect(await other.problem('new-recovery-code', { password: PASSWORD })).toBe('wrong-password');
  const newest = await other.ask('new-recovery-code', { password: 'remembered' });
  expect([(await recover(recoveryCode)).status, (await recover(newest.recoveryCode)).status]).toEqual([
    401, 200,
  ]);
});

test('deleting an account takes its password, removes its rows and frees its nickname', async () => {
  const bot = await Bot.signedUp(server);
  const [{ id }] = sqlIn(server.data, 'update user set coins = 50 where name = ? returning id', bot.nickname);
  await bot.ask('buy', { terrain: 'autumn' });
  for (const password of ['', 'not mine'])
    expect(await bot.problem('delete-account', { password })).toBe('wrong-password');
  await bot.ask('delete-account', { password: PASSWORD });
  for (const table of ['account', 'session', 'purchase']) {
    expect(sqlIn(server.data, `select * from ${table} where userId = ?`, id)).toEqual([]);
  }
  expect((await (await Bot.signedUp(server, bot.nickname)).account()).terrains).toEqual([]);
});

test('coming online renews an old session, and its cookie', async () => {
  const bot = await Bot.signedUp(server);
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const own = 'userId = (select id from user where name = ?)';
  sqlIn(server.data, `update session set expiresAt = ? where ${own}`, inDays(1), bot.nickname);
  const { headers } = await bot.ask('me', { soloPoints: 0 });
  expect(headers.get('set-cookie')).toContain(`Max-Age=${90 * 86_400}`);
  expect(
    sqlIn(server.data, `select id from session where expiresAt > ? and ${own}`, inDays(89), bot.nickname),
  ).toHaveLength(1);
});

test('solo points count towards the title, never towards coins or the leaderboard', async () => {
  const bot = await Bot.signedUp(server);
  await bot.ask('me', { soloPoints: 1e12 });
  expect(await bot.account()).toMatchObject({ soloPoints: 25_000, points: 0, coins: 0 });
  expect((await bot.ask('leaders')).leaders).toEqual([]);
});

test('another site cannot use the cookie, and the libraries’ own routes are not served', async () => {
  const bot = await Bot.signedUp(server);
  for (const origin of ['https://example.invalid', 'null', '']) {
    const { problem, headers } = await bot.post('sign-out', {}, { origin });
    expect([problem, headers.get('access-control-allow-origin')]).toEqual(['foreign-origin', null]);
  }
  expect(await bot.problem('sign-out', {}, { [VERSION_HEADER]: '0' })).toBe('outdated');
  expect(await bot.account()).not.toBeNull();
  for (const route of ['auth/sign-up/email', 'constructor'])
    expect(await bot.problem(route)).toBe('no-route');
  expect((await fetch(`${server.origin}/matchmake/create/game`, { method: 'POST' })).status).toBe(405);
});

test('guessing a password is cut off, from however many addresses, and says for how long', async () => {
  const bot = await Bot.signedUp(server);
  const answers = [];
  // A window may turn during the test, which allows ten more.
  while (answers.length < 21 && answers.at(-1)?.status !== 429)
    answers.push(await otherDevice(bot).signIn('a guess'));
  expect(answers.length).toBeGreaterThan(10);
  expect(answers.at(-1).problem).toBe('too-often');
  expect(Number(answers.at(-1).headers.get('retry-after'))).toBeGreaterThan(0);
});

test('the data file is private, and holds neither a password nor a recovery code', async () => {
  const bot = await Bot.signedUp(server);
  const path = join(server.data, DATABASE_FILE);
  const stored = readFileSync(path, 'latin1') + readFileSync(`${path}-wal`, 'latin1');
  expect(statSync(path).mode & 0o077).toBe(0);
  expect(stored).toContain(bot.nickname);
  for (const secret of [PASSWORD, bot.recoveryCode, bot.recoveryCode.replaceAll('-', '')]) {
    expect(stored).not.toContain(secret);
  }
});

test('behind TLS the cookie is secure, and only the public address is the game’s own', async () => {
  const origin = 'https://mines.example';
  const bot = new Bot(await serve(server.cli, onTestFinished, { PUBLIC_URL: origin }));
  const body = { nickname: 'Proxied', password: PASSWORD };
  expect(await bot.problem('sign-up', body)).toBe('foreign-origin');
  expect((await bot.post('sign-up', body, { origin })).headers.get('set-cookie')).toMatch(
    /^__Secure-.*; Secure/,
  );
  expect((await bot.post('me', { soloPoints: 0 }, { origin })).account.nickname).toBe('Proxied');
});
