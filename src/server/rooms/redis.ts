import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';
import { BadInput } from '../bad-input';
import { logFailure } from '../log';
import { WAIT_MS } from '../unavailable';
import type { Cluster } from './cluster';

const OPTIONS = {
  // A command fails when the connection does, and is not kept for the next one.
  commandTimeout: WAIT_MS,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  // Colyseus subscribes again by itself, and only for the rooms that are still open.
  autoResubscribe: false,
  // A connection whose other end has vanished is replaced.
  socketTimeout: 3 * WAIT_MS,
  retryStrategy: (attempt) => Math.min(50 * attempt, 1000),
} satisfies RedisOptions;

function logAndGoOn(error: unknown): boolean {
  logFailure(error);
  return false;
}

/** Colyseus stops halfway through closing a socket or a room if one of these writes fails. */
class TolerantDriver extends RedisDriver {
  override update(...args: Parameters<RedisDriver['update']>) {
    return super.update(...args).catch(logAndGoOn);
  }

  override remove(roomId: string) {
    return super.remove(roomId).catch(logAndGoOn);
  }
}

export async function connectRedis(url: string): Promise<Omit<Cluster, 'close'>> {
  const redis = new Redis(url, { ...OPTIONS, lazyConnect: true });
  let cause = 'no answer';
  const noteCause = (error: Error) => {
    cause = error.message;
  };
  await redis
    .on('error', noteCause)
    .connect()
    .catch(() => {
      redis.disconnect();
      throw new BadInput(`cannot reach Redis at REDIS_URL: ${cause}`);
    });
  redis.off('error', noteCause).on('error', (error) => logFailure(`Redis: ${error.message}`));
  const shared = redis.duplicate({ lazyConnect: false });
  return {
    presence: new RedisPresence(shared),
    driver: new TolerantDriver(redis),
    onDisconnect: (listener) => void shared.on('close', listener),
  };
}
