import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DUEL, PASSWORD, playing } from './support/bot';
import { buildServer } from './support/build';
import { Cluster } from './support/cluster';
import { progressOf, twoDevices } from './support/device';
import { hasPostgres, hasRedis } from './support/services';
import { startTlsProxy } from './support/tls-proxy';

describe.skipIf(!hasPostgres || !hasRedis)(
  'two processes on Redis and PostgreSQL, behind a TLS proxy',
  () => {
    const cli = buildServer();
    const cluster = new Cluster();
    let proxy;
    beforeAll(async () => {
      // The proxy signs its own certificate.
      vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
      proxy = await startTlsProxy();
      await cluster.start(cli, { PUBLIC_URL: proxy.origin });
      proxy.servers = [cluster.one, cluster.two];
    }, 120_000);
    afterAll(async () => {
      vi.unstubAllEnvs();
      await cluster.dispose();
      proxy?.stop();
    });

    test.concurrent('host a duel, with a secure cookie', async ({ expect }) => {
      const [ann, bob] = await playing(DUEL, proxy);
      expect(ann.cookie).toMatch(/^__Secure-/);
      bob.send({ type: 'resign' });
      expect((await ann.outcome()).cause).toBe((await bob.outcome()).cause);
    });

    test.concurrent('merge two devices at once, and delete the copy with the account', async ({ expect }) => {
      const devices = await twoDevices(proxy);
      for (let round = 0; round < 3; round++) {
        for (const [at, device] of devices.entries())
          await device.add(`game-${round}-${at}`, 20, 100 * round);
        await Promise.all(devices.map(({ sync }) => sync.run()));
      }
      await Promise.all(devices.map(({ sync }) => sync.run()));
      expect(progressOf(devices[0])).toEqual(progressOf(devices[1]));
      const counts =
        'select (select count(*) from "loggedGame")::int as rows, (select sum(games) from progress)::int as games';
      expect([devices[0].profile().games, (await cluster.postgres.query(counts)).rows]).toEqual([
        120,
        [{ rows: 120, games: 120 }],
      ]);
      await devices[0].bot.ask('delete-account', { password: PASSWORD });
      expect((await cluster.postgres.query(counts)).rows).toEqual([{ rows: 0, games: null }]);
    });

    test('go on syncing when one is killed', async () => {
      const [phone, laptop] = await twoDevices(proxy);
      await phone.add('late', 5);
      await cluster.one.stop('SIGKILL');
      proxy.servers = [cluster.one];
      await phone.sync.run();
      expect(phone.sync.state.value).toBe('waiting');
      proxy.servers = [cluster.two];
      for (const { sync } of [phone, laptop]) await sync.run();
      expect(laptop.profile().games).toBe(5);
    });
  },
);
