import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../support/free-port';
import { Bot, COOP, DUEL, playing } from '../support/bot';
import { buildServer } from '../support/build';
import { Cluster } from '../support/cluster';
import { serve } from '../support/server';
import { hasPostgres, hasRedis } from '../support/services';

describe.skipIf(!hasPostgres || !hasRedis)('two processes on Redis and PostgreSQL', () => {
  const cli = buildServer();
  const cluster = new Cluster();
  let one;
  let two;
  beforeAll(async () => {
    ({ one, two } = await cluster.start(cli));
  }, 120_000);
  afterAll(() => cluster.dispose());

  const via = (bot, server) => Object.assign(bot, { server });

  test.concurrent('play one duel, with a player on each, who may come back through the other', async ({
    expect,
  }) => {
    const [ann, bob] = await playing(DUEL, one, two);
    ann.drop();
    await bob.until(() => bob.state.players[0].awayMs !== null);
    await via(ann, two).enter('rejoin', { matchId: null });
    await via(bob, one).enter('rejoin', { matchId: null });
    expect(await ann.clear()).toMatchObject({ won: true, coins: 10 });
    expect(await bob.outcome()).toMatchObject({ won: false });
    expect(await via(ann, one).account()).toMatchObject({ coins: 10, points: 50 });
  });

  test.concurrent('share one queue for quick matches', async ({ expect }) => {
    const bots = await Promise.all([one, two, one, two].map((server) => Bot.signedUp(server)));
    await Promise.all(bots.map((bot) => bot.enter('quick', COOP)));
    await Promise.all(bots.map((bot) => bot.reaches('playing')));
    expect(new Set(bots.map(({ state }) => state.matchId)).size).toBe(2);
  });

  test.concurrent('show the same queues to strangers, and pair one who takes any level', async ({
    expect,
  }) => {
    const [ann, bob, cleo, dan] = await Promise.all(
      [one, two, one, two].map((server) => Bot.asGuest(server)),
    );
    const duelsOn = async (server) =>
      (await new Bot(server).ask('queues')).queues.filter(({ kind }) => kind === 'duel');
    const expectQueues = (queues) =>
      expect
        .poll(() => Promise.all([one, two].map(duelsOn)), { timeout: 20_000, interval: 250 })
        .toEqual([queues, queues]);
    await ann.enter('quick', { ...DUEL, level: 'pro' });
    await expectQueues([{ kind: 'duel', level: 'pro', count: 1 }]);
    await bob.enter('quick', { ...DUEL, anyLevel: true });
    await cleo.enter('quick', { ...DUEL, anyLevel: true });
    await expectQueues([{ kind: 'duel', level: 'any', count: 1 }]);
    await dan.enter('quick', { ...DUEL, level: 'amateur' });
    await Promise.all([bob, cleo].map((bot) => bot.until(() => bot.views)));
    expect([bob.state.level, cleo.state.level, cleo.view.width]).toEqual(['pro', 'amateur', 16]);
    await expectQueues([]);
  });

  test.concurrent('leave a host the invitation when another room has no seat', async ({ expect }) => {
    const [ann, bob, cleo] = await Promise.all([one, two, two].map((server) => Bot.asGuest(server)));
    await Promise.all([ann.enter('invite', DUEL), bob.enter('invite', DUEL)]);
    await cleo.enter('join', { code: bob.state.code });
    expect(await ann.problem('join', { code: bob.state.code })).toBe('room-full');
    expect(await new Bot(two).ask('invitation', { code: ann.state.code })).toMatchObject({
      host: ann.nickname,
      kind: 'duel',
    });
  });

  test.concurrent('count wrong codes together', async ({ expect }) => {
    const bot = await Bot.signedUp(one);
    const problems = [];
    const minute = () => Math.floor(Date.now() / 60_000);
    // Twenty are allowed in a minute of the clock, so the count starts again if one turns.
    for (let guess = 0, began = minute(); problems.length < 21 && guess < 60; guess++) {
      problems.push(await via(bot, guess % 2 ? one : two).problem('join', { code: '222222' }));
      if (minute() !== began) [problems.length, began] = [0, minute()];
    }
    expect(problems.at(-1)).toBe('too-often');
  });

  test('a Redis that is not there gets one line', async () => {
    const env = { DATABASE_URL: cluster.postgres.url, REDIS_URL: `redis://127.0.0.1:${await freePort()}` };
    await expect(serve(cli, onTestFinished, env)).rejects.toThrow(
      /^exit 1: iso-mines: cannot reach Redis.*\n$/,
    );
  });

  test('when one is killed, the other tells its players and goes on hosting', async () => {
    const [ann, bob] = await playing(DUEL, one, two);
    await one.stop('SIGKILL');
    expect((await bob.ask('rejoin', { matchId: bob.state.matchId })).ticket).toBeNull();
    const told = await via(ann, two).ask('rejoin', { matchId: ann.state.matchId });
    expect(told).toMatchObject({ ticket: null, outcome: { cause: 'void' } });
    const [host] = await playing(COOP, two);
    expect((await host.clear()).coins).toBe(5);
  });
});
