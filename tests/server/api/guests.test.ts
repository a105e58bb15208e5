import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GUEST_DAYS } from '../../../src/protocol/names';
import { Bot, DUEL, PASSWORD } from '../support/bot';
import { buildServer } from '../support/build';
import { Server } from '../support/server';
import { hasPostgres, startPostgres } from '../support/services';
import { sqlIn } from '../support/sqlite';

const cli = buildServer();

for (const dialect of ['sqlite', 'postgres']) {
  describe.skipIf(dialect === 'postgres' && !hasPostgres)(dialect, () => {
    let postgres;
    let server;
    beforeAll(async () => {
      if (dialect === 'postgres') postgres = await startPostgres();
      server = await new Server(cli, { DATABASE_URL: postgres?.url ?? '' }).start();
    }, 120_000);
    afterAll(async () => {
      await server.dispose();
      await postgres?.stop();
      expect(server.log).toBe('');
    });

    const query = async (text) => (postgres ? (await postgres.query(text)).rows : sqlIn(server.data, text));
    const usersNamed = async (name) => (await query(`select id from "user" where name = '${name}'`)).length;
    const leaders = async () =>
      (await new Bot(server).ask('public-leaders')).leaders.map(({ nickname }) => nickname);

    test('a guest becomes an account with its coins, terrains, cookie and seat, and joins the leaders', async () => {
      const guest = await Bot.asGuest(server, 'Гость Вася');
      await query(`update "user" set coins = 60, points = 50, games = 1 where name = 'Гость Вася'`);
      await guest.ask('buy', { terrain: 'autumn' });
      await guest.enter('invite', DUEL);
      const { isGuest, ...before } = await guest.account();
      expect([isGuest, await leaders()]).toEqual([true, []]);
      expect(await guest.problem('new-recovery-code', { password: PASSWORD })).toBe('guest-account');

      const { recoveryCode } = await guest.ask('sign-up', { nickname: 'Вася', password: PASSWORD });
      expect(await guest.account()).toEqual({ ...before, nickname: 'Вася', coins: 10, terrains: ['autumn'] });
      expect(await leaders()).toEqual(['Вася']);
      const device = new Bot(server, 'вася');
      await device.signIn();
      expect((await device.ask('rejoin', { matchId: null })).ticket.roomId).toBe(guest.state.code);
      await device.ask('recover', { nickname: 'Вася', code: recoveryCode, password: 'another one' });
    });

    test('guests may share a nickname, but not with an account, and the first to sign up keeps it', async () => {
      const twins = [await Bot.asGuest(server, 'Kate'), await Bot.asGuest(server, 'Kate')];
      const problems = await Promise.all(
        twins.map((twin) => twin.problem('sign-up', { nickname: 'Kate', password: PASSWORD })),
      );
      expect(new Set(problems)).toEqual(new Set([undefined, 'nickname-taken']));
      expect((await twins[problems.indexOf('nickname-taken')].account()).isGuest).toBe(true);
      expect(await new Bot(server).problem('guest', { nickname: 'КАТЕ' })).toBe('nickname-taken');
      expect(await new Bot(server).problem('guest', { nickname: '<b>' })).toBe('bad-nickname');
    });

    test('a guest is made once, and is deleted by signing out or in, but not by a wrong password', async () => {
      await Bot.signedUp(server, 'Owner');
      const [one, other] = [await Bot.asGuest(server, 'Visitor'), await Bot.asGuest(server, 'Visitor')];
      await one.ask('guest', { nickname: 'Visitor' });
      await other.post('sign-in', { nickname: 'Owner', password: 'not the password' });
      expect(await usersNamed('Visitor')).toBe(2);
      await one.ask('sign-out');
      await other.ask('sign-in', { nickname: 'Owner', password: PASSWORD });
      await other.ask('sign-out');
      expect([await usersNamed('Visitor'), await usersNamed('Owner')]).toEqual([0, 1]);
    });

    test('a guest who stays away is deleted; one who visits, and any account, stays', async () => {
      const [away, back] = [await Bot.asGuest(server, 'Away'), await Bot.asGuest(server, 'Back')];
      const longAgo = new Date(Date.now() - (GUEST_DAYS + 2) * 24 * 3600_000).toISOString();
      await query(`update "user" set "updatedAt" = '${longAgo}'`);
      await back.account();
      await server.stop();
      await server.start();
      await expect.poll(() => usersNamed('Away')).toBe(0);
      expect([await away.account(), await usersNamed('Back'), await usersNamed('Owner')]).toEqual([
        null,
        1,
        1,
      ]);
    });

    test.runIf(dialect === 'sqlite')(
      'an address makes 60 guests in an hour, and a guest 30 invitations',
      async () => {
        const hour = () => Math.floor(Date.now() / 3600_000);
        /** The count starts again when the hour turns. */
        async function triesAllowed(attempt) {
          const began = hour();
          let tries = 0;
          while (tries < 70 && (await attempt()) !== 'too-often') tries++;
          return hour() === began ? tries : null;
        }
        const stranger = new Bot(server);
        const asNewGuest = () => stranger.problem('guest', { nickname: 'Many' }, { cookie: '' });
        expect([60, null]).toContain(await triesAllowed(asNewGuest));
        expect([30, null]).toContain(await triesAllowed(() => stranger.problem('invite', DUEL)));
      },
    );
  });
}
