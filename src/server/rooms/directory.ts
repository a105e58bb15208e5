import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { QueueLength } from '../../protocol/routes';
import { isRoomAlive } from './heartbeat';

/** Finds a room in any process. Null if it has closed, or its process is dead. */
export async function roomById(id: string | null | undefined): Promise<IRoomCache | null> {
  const room = id ? await matchMaker.getRoomById(id) : null;
  return room && (await isRoomAlive(room)) ? room : null;
}

/** A map from names to rooms that all processes share. An entry may be stale: the room has the last word. */
class RoomIndex {
  constructor(private readonly key: string) {}

  async get(name: string): Promise<IRoomCache | null> {
    return roomById(await matchMaker.presence.hget(this.key, name));
  }

  async set(name: string, roomId: string): Promise<void> {
    await matchMaker.presence.hset(this.key, name, roomId);
  }

  async setIfAbsent(name: string, roomId: string): Promise<void> {
    if (!(await this.get(name))) await this.set(name, roomId);
  }

  async delete(name: string, roomId: string): Promise<void> {
    const { presence } = matchMaker;
    if ((await presence.hget(this.key, name)) === roomId) await presence.hdel(this.key, name);
  }
}

export const roomsByPlayer = new RoomIndex('seats');
/** The room that waits for a second player in each quick-match queue. */
export const roomsByQueue = new RoomIndex('waiting');

export const queueOf = ({
  kind,
  level,
  anyLevel,
}: Omit<QueueLength, 'count'> & { anyLevel?: boolean }): string => `${kind}:${anyLevel ? 'any' : level}`;
