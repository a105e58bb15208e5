import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { test } from 'vitest';
import { DATABASE_FILE } from '../../../src/server/data/database';
import { Bot, DUEL, PASSWORD, playing } from '../support/bot';
import { buildServer } from '../support/build';
import { Server } from '../support/server';
import { hasPostgres, startPostgres } from '../support/services';
import { sqlIn } from '../support/sqlite';

const cli = buildServer();

/** Each takes a lock that stops writes but not reads, and returns a function that releases it. */
function lockSqlite(server) {
  const database = new Sqlite(join(server.data, DATABASE_FILE));
  database.exec('pragma busy_timeout = 5000; begin immediate');
  return () => {
    database.exec('rollback');
    database.close();
  };
}

async function lockPostgres(postgres) {
  const client = await postgres.connect();
  await client.query('begin; lock "user", account, session, result, purchase, setting in exclusive mode');
  return () => client.end();
}

for (const dialect of ['sqlite', 'postgres']) {
  test
    .skipIf(dialect === 'postgres' && !hasPostgres)
    .concurrent(
      `${dialect}: under a write lock rooms play on, refused writes never land, and later ones are stored`,
      { timeout: 180_000 },
      async ({ expect, onTestFinished }) => {
        const postgres = dialect === 'postgres' ? await startPostgres() : null;
        const server = new Server(cli, { DATABASE_URL: postgres?.url ?? '' });
        onTestFinished(() => server.dispose().then(() => postgres?.stop()));
        await server.start();
        const [[ann, bob], cat] = await Promise.all([playing(DUEL, server), Bot.signedUp(server)]);
        const { matchId } = ann.state;
        const newcomer = new Bot(server);
        const signUp = { nickname: newcomer.nickname, password: PASSWORD };
        const recover = (code) => ({ nickname: cat.nickname, code, password: PASSWORD });

        // Old sessions are due for renewal, which is a write.
        const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
        const ageSessions = `update session set "expiresAt" = '${tomorrow}'`;
        await (postgres ? postgres.query(ageSessions) : sqlIn(server.data, ageSessions));

        const unlock = await (postgres ? lockPostgres(postgres) : lockSqlite(server));
        const firstWrite = cat.problem('me', { soloPoints: 100 });
        await sleep(200);
        const moved = ann.move({ kind: 'dig', cell: 40 }).then(({ type }) => type);
        expect(await Promise.race([firstWrite, moved])).toBe('change');
        const refusals = Promise.all([
          firstWrite,
          newcomer.problem('sign-up', signUp),
          cat.problem('sign-out'),
          cat.problem('new-recovery-code', { password: PASSWORD }),
          cat.problem('delete-account', { password: PASSWORD }),
        ]);
        const readiness = server.get('/readyz');
        await ann.digAll();
        // The loser's seat is gone while the result still waits, which must not make the game void.
        bob.send({ type: 'leave' });
        await bob.until(() => bob.closedWith);
        expect(await bob.problem('rejoin', { matchId })).toBe('busy');
        expect((await cat.ask('leaders')).leaders).toEqual([]);
        expect(await refusals).toEqual(Array(5).fill('busy'));
        expect([await readiness, await server.get('/healthz')]).toEqual([
          '503 unavailable: database',
          '200 ok',
        ]);
        expect(ann.state.outcome).toBeNull();

        await unlock();
        expect(await ann.outcome()).toMatchObject({ won: true, coins: 10 });
        expect(await server.get('/readyz')).toBe('200 ok');
        expect((await cat.account()).soloPoints).toBe(0);
        await newcomer.ask('sign-up', signUp);
        const { recoveryCode } = await cat.ask('recover', recover(cat.recoveryCode));

        await server.stop('SIGKILL');
        await server.start();
        expect(await ann.account()).toMatchObject({ coins: 10, wins: 1 });
        expect((await bob.ask('rejoin', { matchId })).outcome).toMatchObject({
          won: false,
          cause: 'cleared',
        });
        expect((await newcomer.account()).nickname).toBe(newcomer.nickname);
        expect((await cat.post('recover', recover(recoveryCode))).status).toBe(200);
      },
    );
}
