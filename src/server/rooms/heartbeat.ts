import { type IRoomCache, matchMaker } from '@colyseus/core';
import { GRACE_MS } from '../../protocol/messages';
import { Unavailable, viaRedis } from '../unavailable';

const BEAT_MS = 1000;
/** After a restart of Redis, the time that every process gets to reconnect and list its rooms again. */
const RELIST_MS = 4000;

const keyOf = (processId: string) => `alive:${processId}`;

/**
 * Tells a stalled process from a dead one. A dead one's subscriptions end with it; one that keeps them but
 * stays silent is waited for as long as a dropped player is.
 */
export async function isRoomAlive({ roomId, processId }: IRoomCache): Promise<boolean> {
  if (processId === matchMaker.processId) return matchMaker.getLocalRoomById(roomId) !== undefined;
  const { presence } = matchMaker;
  // Colyseus subscribes each room to a channel of this name.
  const [channels, isBeating] = await Promise.all([
    presence.channels(`$${roomId}`),
    presence.exists(keyOf(processId)),
  ]);
  return channels.length > 0 && isBeating;
}

/** Keeps this process marked as alive, and has its rooms listed again whenever Redis may have lost them. */
export class Heartbeat {
  private beating: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;
  private completeAt = 0;
  private wasDisconnected = false;

  constructor(private readonly relist: () => Promise<void>) {}

  async start(): Promise<void> {
    await this.mark();
    // An outage is logged by the connection, and by each request that it refuses.
    this.timer = setInterval(() => void this.beat().catch(() => {}), BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Redis may come back from an old snapshot, which has the mark but not the latest rooms. */
  noteDisconnect(): void {
    this.wasDisconnected = true;
  }

  /** Throws unless the shared list of rooms can be trusted to be complete. */
  async check(): Promise<void> {
    await this.beat();
    if (performance.now() < this.completeAt) throw new Unavailable('Redis', 'rooms are being listed again');
  }

  private beat(): Promise<void> {
    this.beating ??= viaRedis(this.renew()).finally(() => {
      this.beating = null;
    });
    return this.beating;
  }

  private async renew(): Promise<void> {
    const isMarked = await matchMaker.presence.exists(keyOf(matchMaker.processId));
    if (!isMarked || this.wasDisconnected) {
      this.completeAt = performance.now() + RELIST_MS;
      await this.relist();
      this.wasDisconnected = false;
    }
    await this.mark();
  }

  private async mark(): Promise<void> {
    await matchMaker.presence.setex(keyOf(matchMaker.processId), '1', GRACE_MS / 1000);
  }
}
