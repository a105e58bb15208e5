import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { Bot, COOP, DUEL, PASSWORD, playing } from './support/bot';
import { buildServer } from './support/build';
import { Cluster } from './support/cluster';
import { freeze, hasPostgres, hasRedis } from './support/services';

const PATIENTLY = { timeout: 40_000, interval: 200 };

describe.skipIf(!hasPostgres || !hasRedis)('two processes', { timeout: 120_000 }, () => {
  const cli = buildServer();
  const cluster = new Cluster();
  let postgres;
  let redis;
  let one;
  let two;
  /** A game for each test, begun together to share one countdown. Its room is in `one`, and its guest uses `two`. */
  let games;
  beforeAll(async () => {
    ({ postgres, redis, one, two } = await cluster.start(cli));
    games = await Promise.all(Array.from({ length: 5 }, () => playing(DUEL, one, two)));
  }, 120_000);
  beforeEach(async () => {
    for (const server of [one, two]) await expect.poll(() => server.get('/readyz'), PATIENTLY).toBe('200 ok');
  }, 120_000);
  afterAll(() => cluster.dispose());

  const rejoin = (bot) => bot.askPatiently('rejoin', { matchId: bot.state.matchId });

  /** A long stall of the server may have cost a player the socket. */
  async function reconnect(...bots) {
    for (const bot of bots) {
      const { ticket, outcome } = await rejoin(bot);
      expect(outcome).toBeNull();
      await bot.connect(ticket);
    }
  }

  async function expectWinStored(winner, loser) {
    expect(await winner.outcome()).toMatchObject({ won: true, coins: 10 });
    const loss = await loser.outcome();
    loser.send({ type: 'leave' });
    await loser.until(() => loser.closedWith);
    expect([loss.cause, (await rejoin(loser)).outcome]).toEqual(['cleared', loss]);
    expect(await winner.account()).toMatchObject({ coins: 10, games: 1 });
  }

  function stall(server) {
    const resume = freeze(server.child.pid);
    onTestFinished(resume);
    return resume;
  }

  test('a player who rejoins while the room’s process stalls is asked to wait, and plays on', async () => {
    const [ann, bob] = games.pop();
    bob.drop();
    const resume = stall(one);
    for (let tries = 0; tries < 2; tries++)
      expect(await bob.post('rejoin', { matchId: bob.state.matchId })).toMatchObject({ problem: 'busy' });
    // New rooms do not depend on the stalled process.
    await (await Bot.signedUp(two)).enter('invite', DUEL);
    resume();
    await reconnect(ann, bob);
    await ann.digAll();
    await expectWinStored(ann, bob);
  });

  test('a frozen PostgreSQL gets refusals, and a game won meanwhile is stored when it returns', async () => {
    const [ann, bob] = games.pop();
    const resume = await postgres.freeze();
    onTestFinished(resume);
    const [problems, readiness] = await Promise.all([
      Promise.all([
        bob.problem('leaders'),
        bob.problem('sign-out'),
        new Bot(two).problem('sign-up', { nickname: 'Latecomer', password: PASSWORD }),
      ]),
      one.get('/readyz'),
      ann.digAll(),
    ]);
    expect(problems).toEqual(['busy', 'busy', 'busy']);
    expect([readiness, await one.get('/healthz')]).toEqual(['503 unavailable: database', '200 ok']);
    expect(ann.state.outcome).toBeNull();
    resume();
    await expectWinStored(ann, bob);
    await Bot.signedUp(two, 'Latecomer');
  });

  test('a frozen Redis gets refusals', async () => {
    const resume = freeze(redis.pid);
    onTestFinished(resume);
    const answers = await Promise.all([new Bot(one).problem('me', { soloPoints: 0 }), two.get('/readyz')]);
    expect(answers).toEqual(['busy', '503 unavailable: Redis']);
  });

  test('a restart of Redis costs no game, invitation or place in a queue, even from an old snapshot', async () => {
    const [ann, bob] = games.pop();
    const [host, guest, first, second] = await Promise.all(
      [one, two, one, two].map((at) => Bot.signedUp(at)),
    );
    await redis.command('del', 'seats', 'roomcaches');
    await redis.command('save');
    await Promise.all([host.enter('invite', DUEL), first.enter('quick', COOP)]);
    await redis.stop();
    bob.drop();
    expect(await bob.problem('rejoin', { matchId: bob.state.matchId })).toBe('busy');
    expect([await two.get('/readyz'), await two.get('/healthz')]).toEqual([
      '503 unavailable: Redis',
      '200 ok',
    ]);
    expect((await ann.move({ kind: 'dig', cell: 40 })).type).toBe('change');
    await redis.start();
    await reconnect(bob);
    await guest.askPatiently('join', { code: host.state.code });
    expect((await second.askPatiently('quick', COOP)).ticket.roomId).toBe(first.room.roomId);
    await ann.digAll();
    await expectWinStored(ann, bob);
  });

  test('a game whose process was taken for dead stays void when that process wakes', async () => {
    const [ann, bob] = games.pop();
    const { processId } = (await rejoin(bob)).ticket;
    const resume = stall(one);
    // As the key's own expiry would, after 30 s.
    await redis.command('del', `alive:${processId}`);
    const { outcome } = await rejoin(bob);
    expect(outcome.cause).toBe('void');
    resume();
    expect(await ann.outcome()).toEqual(outcome);
    expect(await ann.account()).toMatchObject({ games: 0 });
  });

  test('a process that is stopped while Redis is down still tells its players', async () => {
    const [ann] = games.pop();
    await redis.stop();
    one.child.kill('SIGTERM');
    expect(await ann.outcome()).toMatchObject({ cause: 'void' });
  });
});
