import { randomUUID } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { PRESET_IDS } from '../../core/levels';
import { KINDS, type RoomOptions } from '../../protocol/messages';
import { CODE_LETTERS, INVITATION_LENGTH } from '../../protocol/names';
import type { Invitation, QueueLength, Ticket } from '../../protocol/routes';
import { randomCode } from '../codes';
import { Refused } from '../refused';
import { viaRedis } from '../unavailable';
import { queueOf, roomById, roomsByPlayer, roomsByQueue } from './directory';
import { type GameRoom, ROOM_NAME, type RoomSetup } from './game-room';
import type { Heartbeat } from './heartbeat';
import { withLock } from './lock';
import type { SeatedPlayer } from './seat';

const MAX_ROOMS = 2000;
/** However many ask, a process counts the queues no more often than this. */
const COUNT_EVERY_MS = 1000;
const INVITATION = new RegExp(`^[${CODE_LETTERS}]{${INVITATION_LENGTH}}$`);

/** Finds players their rooms. Colyseus's own matchmaking routes are not served, so this is the only way in. */
export class Lobby {
  private lastCount: { at: number; lengths: Promise<QueueLength[]> } | null = null;

  constructor(private readonly heartbeat: Heartbeat) {}

  queueLengths(): Promise<QueueLength[]> {
    const at = performance.now();
    if (!this.lastCount || at - this.lastCount.at >= COUNT_EVERY_MS)
      this.lastCount = { at, lengths: this.whenListed(countQueues) };
    return this.lastCount.lengths;
  }

  /** One who takes any level meets whoever waits, by choice at the level that they named. */
  quickMatch(player: SeatedPlayer, options: RoomOptions): Promise<Ticket> {
    const { kind, level, anyLevel } = options;
    const levels = anyLevel ? new Set([level, ...PRESET_IDS]) : [level];
    const queues = [...levels].map((each) => queueOf({ kind, level: each }));
    const findRoom = async () => {
      for (const queue of [...queues, queueOf({ kind, level, anyLevel: true })]) {
        const waiting = await roomsByQueue.get(queue);
        if (waiting && (await admit(waiting, player, anyLevel ? null : level))) return waiting;
      }
      const room = await create(player, { options, code: null });
      await roomsByQueue.set(queueOf(options), room.roomId);
      return room;
    };
    return this.whenListed(() => changeSeat(player, null, () => withLock(kind, findRoom)));
  }

  invite(player: SeatedPlayer, options: RoomOptions): Promise<Ticket> {
    const findRoom = async () => {
      let code = randomCode(INVITATION_LENGTH);
      while (await matchMaker.getRoomById(code)) code = randomCode(INVITATION_LENGTH);
      return create(player, { options, code });
    };
    return this.whenListed(() => changeSeat(player, null, findRoom));
  }

  invitation(code: string): Promise<Invitation> {
    return this.whenListed(async () => {
      const invitation = await callRoom(await roomByCode(code), 'invitation');
      if (!invitation) throw new Refused('no-room');
      return invitation;
    });
  }

  join(player: SeatedPlayer, code: string): Promise<Ticket> {
    return this.whenListed(async () => {
      const room = await roomByCode(code);
      return changeSeat(player, code, async () => {
        const isAdmitted = await admit(room, player);
        if (!isAdmitted) throw new Refused(isAdmitted === null ? 'no-room' : 'room-full');
        return room;
      });
    });
  }

  /** A new ticket to the seat that an account holds, if it holds one. */
  rejoin(playerId: string): Promise<Ticket | null> {
    return this.whenListed(async () => {
      const seat = await seatOf(playerId);
      return seat && ticketTo(seat.room, playerId);
    });
  }

  isPlaying(playerId: string): Promise<boolean> {
    return this.whenListed(async () => (await seatOf(playerId))?.isPlaying === true);
  }

  /** For an account whose sessions have been revoked: its socket must not outlive them. */
  evict(playerId: string): Promise<void> {
    return this.whenListed(async () => {
      const seat = await seatOf(playerId);
      if (seat) await callRoom(seat.room, 'dismiss', playerId, 'signed-out');
    });
  }

  /** Whether a room is still playing a game, or storing its outcome. */
  isHosting(roomId: string, matchId: string): Promise<boolean> {
    return this.whenListed(async () => {
      const room = await roomById(roomId);
      return room !== null && (await callRoom(room, 'liveMatchId')) === matchId;
    });
  }

  /** A room that is not listed is taken to be gone, so nothing is looked up in an incomplete list. */
  private whenListed<Value>(work: () => Promise<Value>): Promise<Value> {
    return viaRedis(this.heartbeat.check().then(work));
  }
}

/**
 * An account has one seat. A game in progress comes first; any other seat is given up for the new one. A room that is
 * asked for by name may refuse, so the old seat is kept until it has answered.
 */
function changeSeat(player: SeatedPlayer, wantedId: string | null, findRoom: () => Promise<IRoomCache>) {
  return withLock(`player:${player.id}`, async () => {
    const seat = await seatOf(player.id);
    if (seat && (seat.isPlaying || seat.room.roomId === wantedId)) return ticketTo(seat.room, player.id);
    const wanted = wantedId === null ? null : await findRoom();
    if (seat) await callRoom(seat.room, 'dismiss', player.id);
    return ticketTo(wanted ?? (await findRoom()), player.id);
  });
}

/** A private room's id is its code. A quick match's id is longer, so no code names one. */
async function roomByCode(code: string): Promise<IRoomCache> {
  const room = INVITATION.test(code) ? await roomById(code) : null;
  if (!room) throw new Refused('no-room');
  return room;
}

/** The rooms are asked, since the index of queues may be stale. One that is silent has nobody to offer. */
async function countQueues(): Promise<QueueLength[]> {
  const queues = KINDS.flatMap((kind) => [...PRESET_IDS, 'any' as const].map((level) => ({ kind, level })));
  const lengths = await Promise.all(
    queues.map(async (queue) => {
      const room = await roomsByQueue.get(queueOf(queue));
      const count = room && (await callRoom(room, 'waitingCount').catch(() => 0));
      return { ...queue, count: count ?? 0 };
    }),
  );
  return lengths.filter(({ count }) => count > 0);
}

async function seatOf(playerId: string): Promise<{ room: IRoomCache; isPlaying: boolean } | null> {
  const room = await roomsByPlayer.get(playerId);
  const status = room && (await callRoom(room, 'statusOf', playerId));
  return room && status && status !== 'absent' ? { room, isPlaying: status === 'playing' } : null;
}

async function create(player: SeatedPlayer, setup: RoomSetup): Promise<IRoomCache> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS) throw new Refused('busy');
  const room = await matchMaker.createRoom(ROOM_NAME, setup);
  if (!(await admit(room, player))) throw new Refused('busy');
  return room;
}

/** The seat is listed from here: a stalled room may take the call long after the player has gone elsewhere. */
async function admit(
  room: IRoomCache,
  player: SeatedPlayer,
  level: RoomOptions['level'] | null = null,
): Promise<boolean | null> {
  const isAdmitted = await callRoom(room, 'admit', player, level);
  if (isAdmitted) await roomsByPlayer.set(player.id, room.roomId);
  return isAdmitted;
}

async function ticketTo(room: IRoomCache, playerId: string): Promise<Ticket> {
  const { name, roomId, processId } = room;
  const sessionId = randomUUID();
  await matchMaker.reserveSeatFor(room, { playerId }, { sessionId });
  return { name, sessionId, roomId, processId };
}

/** Calls a room in whichever process has it. Null if the room is gone; one that is only silent is `busy`. */
async function callRoom<
  Name extends 'admit' | 'statusOf' | 'dismiss' | 'liveMatchId' | 'invitation' | 'waitingCount',
>(
  { roomId }: IRoomCache,
  method: Name,
  ...args: Parameters<GameRoom[Name]>
): Promise<ReturnType<GameRoom[Name]> | null> {
  try {
    return await matchMaker.remoteRoomCall<GameRoom>(roomId, method, args);
  } catch {
    if (await roomById(roomId)) throw new Refused('busy');
    return null;
  }
}
