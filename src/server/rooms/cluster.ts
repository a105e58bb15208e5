import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { BadInput } from '../bad-input';
import { logFailure } from '../log';

/** What the processes share: counters and messages, and the list of rooms. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  close(): Promise<void>;
}

/** Without Redis, a cluster of one. */
export async function connectCluster(redisUrl: string | null): Promise<Cluster> {
  if (!redisUrl) return clusterOf(new LocalPresence(), new LocalDriver());
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import('ioredis'),
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const redis = new Redis(redisUrl, { lazyConnect: true });
  let cause = 'no answer';
  const note = (error: Error) => {
    cause = error.message;
  };
  await redis
    .on('error', note)
    .connect()
    .catch(() => {
      redis.disconnect();
      throw new BadInput(`cannot reach Redis at REDIS_URL: ${cause}`);
    });
  redis.off('error', note).on('error', (error) => logFailure(`Redis: ${error.message}`));
  return clusterOf(new RedisPresence(redisUrl), new RedisDriver(redis));
}

const clusterOf = (presence: Presence, driver: MatchMakerDriver): Cluster => ({
  presence,
  driver,
  async close() {
    presence.shutdown();
    await driver.shutdown();
  },
});
