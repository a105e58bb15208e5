import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';

/** What the processes share: counters and messages, and the list of rooms. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Calls `listener` whenever the connection to Redis breaks. */
  onDisconnect(listener: () => void): void;
  close(): Promise<void>;
}

/** Without Redis, a cluster of one. */
export async function connectCluster(redisUrl: string | null): Promise<Cluster> {
  const parts = redisUrl
    ? await (await import('./redis')).connectRedis(redisUrl)
    : { presence: new LocalPresence(), driver: new LocalDriver(), onDisconnect() {} };
  return {
    ...parts,
    async close() {
      parts.presence.shutdown();
      await parts.driver.shutdown();
    },
  };
}
