import { type Client, Protocol, Room } from '@colyseus/core';
import * as v from 'valibot';
import {
  CHANNEL,
  CLOSE_CODES,
  COMMAND_RATE,
  type RoomCommand,
  RoomCommandSchema,
  type RoomOptions,
} from '../../protocol/messages';
import type { Invitation } from '../../protocol/routes';
import { TokenBucket } from '../../protocol/token-bucket';
import type { MatchStore } from '../data/match-store';
import { logFailure } from '../log';
import { queueOf, roomsByPlayer, roomsByQueue } from './directory';
import type { FieldGenerator } from './field-generator';
import type { Quitting } from './match';
import { RoomLogic, type RoomServices } from './room-logic';
import type { Connection, SeatedPlayer } from './seat';

export const ROOM_NAME = 'game';
/** Past this, refusing each message is no longer worth the work. */
const FLOOD_RATE = { burst: 400, perSecond: 100 };
const CONTROL_FRAMES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

export interface RoomSetup {
  options: RoomOptions;
  /** Null for a quick match. */
  code: string | null;
}

interface ClientState {
  connection: Connection;
  frames: TokenBucket;
  commands: TokenBucket;
}

interface GameRoomServices {
  generateFields: FieldGenerator;
  matches: MatchStore;
  /** A room is in it until it closes. */
  openRooms: Set<GameRoom>;
}

/** Runs a `RoomLogic` as a Colyseus room. The lobby calls its public methods, from any process. */
export abstract class GameRoom extends Room {
  static using(services: GameRoomServices): new () => GameRoom {
    return class extends GameRoom {
      protected readonly services = services;
    };
  }

  // The logic decides when it is done, and there is no Colyseus state to patch.
  override autoDispose = false;
  override patchRate = 3_600_000;
  protected abstract readonly services: GameRoomServices;
  private logic!: RoomLogic;
  /** Null for an invitation. */
  private queue: string | null = null;
  private readonly clientStates = new WeakMap<Client, ClientState>();
  private readonly admitted = new Set<string>();

  override onCreate({ options, code }: RoomSetup): void {
    const { generateFields, matches: store, openRooms } = this.services;
    const matches: RoomServices['matches'] = {
      begin: (...match) => store.begin(...match, this.roomId),
      finish: (...result) => store.finish(...result),
      discard: (...match) => store.discard(...match),
    };
    if (code) this.roomId = code;
    else this.queue = queueOf(options);
    openRooms.add(this);
    this.logic = new RoomLogic(options, code, { generateFields, matches }, () => {
      openRooms.delete(this);
      void this.disconnect(CLOSE_CODES.closed);
    });
    this.onMessageBytes(CHANNEL, (client, bytes: Buffer) => this.receive(client, bytes));
    this.filterFrames();
  }

  admit(player: SeatedPlayer, level: RoomOptions['level'] | null): boolean {
    if (!this.logic.admit(player, level)) return false;
    this.admitted.add(player.id);
    return true;
  }

  invitation(): Invitation | null {
    return this.logic.invitation;
  }

  waitingCount(): number {
    return this.logic.waitingCount;
  }

  liveMatchId(): string | null {
    return this.logic.liveMatchId;
  }

  /** Puts back the entries that lead to this room, where no newer ones have taken their place. */
  async relist(): Promise<void> {
    for (const id of this.admitted)
      if (this.logic.holds(id)) await roomsByPlayer.setIfAbsent(id, this.roomId);
    if (this.queue && this.logic.hasFreeSeat) await roomsByQueue.setIfAbsent(this.queue, this.roomId);
  }

  close(): Promise<void> {
    return this.logic.close();
  }

  statusOf(playerId: string): 'playing' | 'seated' | 'absent' {
    if (this.logic.isPlaying(playerId)) return 'playing';
    return this.logic.holds(playerId) ? 'seated' : 'absent';
  }

  dismiss(playerId: string, how?: Quitting): true {
    this.logic.leave(playerId, how);
    return true;
  }

  /** Only the lobby reserves seats, so `playerId` is the signed-in account's. */
  override onJoin(client: Client, { playerId }: { playerId: string }): void {
    const connection: Connection = {
      send: (report) => client.send(CHANNEL, report),
      close: (reason) => client.leave(CLOSE_CODES[reason], reason),
    };
    this.clientStates.set(client, {
      connection,
      frames: new TokenBucket(FLOOD_RATE),
      commands: new TokenBucket(COMMAND_RATE),
    });
    this.logic.connect(playerId, connection);
  }

  override onLeave(client: Client): void {
    const clientState = this.clientStates.get(client);
    if (clientState) this.logic.disconnect(clientState.connection);
  }

  override onBeforeShutdown(): void {
    void this.logic.close();
  }

  override async onDispose(): Promise<void> {
    for (const id of this.admitted) await roomsByPlayer.delete(id, this.roomId);
  }

  override onUncaughtException(error: Error): void {
    logFailure(error);
    void this.logic.close();
  }

  /**
   * Colyseus decodes a frame before any hook of ours runs, partly outside its own error handling. So
   * frames are counted here first, and only the kinds that the client sends get through.
   */
  private filterFrames(): void {
    const room = this as unknown as { _onMessage(client: Client, frame: Buffer): void };
    const decode = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      const clientState = this.clientStates.get(client);
      if (!clientState) return;
      const isCommand = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
      if (!clientState.frames.take()) this.kick(client, 'flood');
      else if (isCommand || CONTROL_FRAMES.includes(frame[0] ?? 0)) decode(client, frame);
      else this.kick(client, 'bad-message');
    };
  }

  private receive(client: Client, bytes: Buffer): void {
    const clientState = this.clientStates.get(client);
    const command = readCommand(bytes);
    if (!clientState || !command) return this.kick(client, 'bad-message');
    const { connection, commands } = clientState;
    if (commands.take() || command.type === 'leave') this.logic.handleCommand(connection, command);
    else if (command.type === 'move')
      connection.send({ type: 'refused', serial: command.serial, reason: 'too-fast' });
  }

  /** The seat is kept, as after any drop. */
  private kick(client: Client, reason: 'flood' | 'bad-message'): void {
    client.leave(CLOSE_CODES[reason], reason);
    this.onLeave(client);
    this.clientStates.delete(client);
  }
}

function readCommand(bytes: Buffer): RoomCommand | null {
  try {
    return v.parse(RoomCommandSchema, JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}
