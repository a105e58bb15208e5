import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { RoomOptions } from '../../protocol/messages';
import { CODE_LETTERS, INVITATION_LENGTH } from '../../protocol/names';
import type { Ticket } from '../../protocol/routes';
import { randomCode } from '../codes';
import { Refused } from '../refused';
import { type GameRoom, ROOM_NAME, type RoomSetup, SEATS_KEY } from './game-room';
import type { Player } from './seat';

/** Finds players their rooms. Colyseus's own matchmaking routes are not served, so this is the only way in. */

const WAITING_KEY = 'waiting';
const MAX_ROOMS = 2000;
const LOCK = { seconds: 6, pollMs: 20 };
const INVITATION = new RegExp(`^[${CODE_LETTERS}]{${INVITATION_LENGTH}}$`);

export function quickMatch(player: Player, options: RoomOptions): Promise<Ticket> {
  const queue = `${options.kind}:${options.level}`;
  return changeSeat(player, null, () =>
    withLock(queue, async () => {
      const waiting = await roomAt(await matchMaker.presence.hget(WAITING_KEY, queue));
      if (waiting && (await callRoom(waiting, 'admit', player))) return waiting;
      const room = await create(player, { options, code: null });
      await matchMaker.presence.hset(WAITING_KEY, queue, room.roomId);
      return room;
    }),
  );
}

export function invite(player: Player, options: RoomOptions): Promise<Ticket> {
  return changeSeat(player, null, async () => {
    let code = randomCode(INVITATION_LENGTH);
    while (await roomAt(code)) code = randomCode(INVITATION_LENGTH);
    return create(player, { options, code });
  });
}

/** A private room's id is its code. A quick match's id is longer, so no code names one. */
export async function join(player: Player, code: string): Promise<Ticket> {
  const room = INVITATION.test(code) ? await roomAt(code) : null;
  if (!room) throw new Refused('no-room');
  return changeSeat(player, code, async () => {
    const isAdmitted = await callRoom(room, 'admit', player);
    if (!isAdmitted) throw new Refused(isAdmitted === null ? 'no-room' : 'room-full');
    return room;
  });
}

/** A new ticket to the seat that an account holds, if it holds one. */
export async function rejoin(playerId: string): Promise<Ticket | null> {
  const seat = await seatOf(playerId);
  return seat && ticketTo(seat.room, playerId);
}

/** For an account whose sessions have been revoked: its socket must not outlive them. */
export async function evict(playerId: string): Promise<void> {
  const seat = await seatOf(playerId);
  if (seat) await callRoom(seat.room, 'dismiss', playerId);
}

/** An account has one seat. A game in progress comes first; any other seat is given up for the new one. */
function changeSeat(
  player: Player,
  wantedId: string | null,
  find: () => Promise<IRoomCache>,
): Promise<Ticket> {
  return withLock(`player:${player.id}`, async () => {
    const seat = await seatOf(player.id);
    if (seat && (seat.isPlaying || seat.room.roomId === wantedId)) return ticketTo(seat.room, player.id);
    if (seat) await callRoom(seat.room, 'dismiss', player.id);
    return ticketTo(await find(), player.id);
  });
}

async function seatOf(playerId: string): Promise<{ room: IRoomCache; isPlaying: boolean } | null> {
  const room = await roomAt(await matchMaker.presence.hget(SEATS_KEY, playerId));
  const status = room && (await callRoom(room, 'statusOf', playerId));
  return room && status && status !== 'absent' ? { room, isPlaying: status === 'playing' } : null;
}

async function create(player: Player, options: RoomSetup): Promise<IRoomCache> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS) throw new Refused('busy');
  const room = await matchMaker.createRoom(ROOM_NAME, options);
  if (!(await callRoom(room, 'admit', player))) throw new Refused('busy');
  return room;
}

const roomAt = async (id: string | null | undefined) => (id && (await matchMaker.getRoomById(id))) || null;

async function ticketTo(room: IRoomCache, playerId: string): Promise<Ticket> {
  const { name, roomId, processId } = room;
  const sessionId = randomUUID();
  await matchMaker.reserveSeatFor(room, { playerId }, { sessionId });
  return { name, sessionId, roomId, processId };
}

type RoomMethod = 'admit' | 'statusOf' | 'dismiss';

/** Calls a room in whichever process has it. Null if the room, or that whole process, is gone. */
async function callRoom<Name extends RoomMethod>(
  { roomId, processId }: IRoomCache,
  method: Name,
  ...args: Parameters<GameRoom[Name]>
): Promise<Awaited<ReturnType<GameRoom[Name]>> | null> {
  try {
    return await matchMaker.remoteRoomCall<GameRoom>(roomId, method, args);
  } catch {
    // A process that fails this check has its rooms removed from the list.
    if (processId !== matchMaker.processId) await matchMaker.healthCheckProcessId(processId);
    if (await roomAt(roomId)) throw new Refused('busy');
    return null;
  }
}

/** Runs one piece of work at a time for each name, across processes. A dead holder is not waited for long. */
async function withLock<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const { presence } = matchMaker;
  const key = `turn:${name}`;
  const deadline = performance.now() + LOCK.seconds * 1000;
  while ((await presence.hincrbyex(key, 'asked', 1, LOCK.seconds)) > 1 && performance.now() < deadline) {
    await sleep(LOCK.pollMs);
  }
  try {
    return await work();
  } finally {
    presence.del(key);
  }
}
