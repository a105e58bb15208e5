import { type Client, Protocol, Room } from '@colyseus/core';
import * as v from 'valibot';
import { Bucket } from '../../protocol/bucket';
import {
  CHANNEL,
  CLOSE_CODES,
  COMMAND_RATE,
  type Command,
  CommandSchema,
  type Terms,
} from '../../protocol/protocol';
import { logFailure } from '../log';
import type { Line, Player } from './seat';
import { type Services, Table } from './table';

export const ROOM_NAME = 'game';
/** Which room each account last sat in. The room itself knows whether it still does. */
export const SEATS_KEY = 'seats';
/** Past this, refusing each message is no longer worth the work. */
const FLOOD_RATE = { burst: 400, perSecond: 100 };
const CONTROL_FRAMES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

export interface RoomOptions {
  terms: Terms;
  /** Null for a quick match. */
  code: string | null;
}

interface Connection {
  line: Line;
  frames: Bucket;
  commands: Bucket;
}

/** A table as a Colyseus room. The lobby calls its public methods, from any process. */
export abstract class GameRoom extends Room {
  static using(services: Services): new () => GameRoom {
    return class extends GameRoom {
      protected readonly services = services;
    };
  }

  // The table decides when it is done, and there is no Colyseus state to patch.
  override autoDispose = false;
  override patchRate = 3_600_000;
  protected abstract readonly services: Services;
  private table!: Table;
  private readonly connections = new WeakMap<Client, Connection>();
  private readonly admitted = new Set<string>();

  override onCreate({ terms, code }: RoomOptions): void {
    if (code) this.roomId = code;
    this.table = new Table(terms, code, this.services, () => void this.disconnect(CLOSE_CODES.closed));
    this.onMessageBytes(CHANNEL, (client, bytes: Buffer) => this.receive(client, bytes));
    this.screenFrames();
  }

  async admit(player: Player): Promise<boolean> {
    if (!this.table.admit(player)) return false;
    this.admitted.add(player.id);
    await this.presence.hset(SEATS_KEY, player.id, this.roomId);
    return true;
  }

  standingOf(playerId: string): 'playing' | 'seated' | 'absent' {
    if (this.table.isPlaying(playerId)) return 'playing';
    return this.table.holds(playerId) ? 'seated' : 'absent';
  }

  dismiss(playerId: string): true {
    this.table.leave(playerId);
    return true;
  }

  /** Only the lobby reserves seats, so `playerId` is the signed-in account's. */
  override onJoin(client: Client, { playerId }: { playerId: string }): void {
    const line: Line = {
      send: (report) => client.send(CHANNEL, report),
      close: (reason) => client.leave(CLOSE_CODES[reason], reason),
    };
    this.connections.set(client, {
      line,
      frames: new Bucket(FLOOD_RATE),
      commands: new Bucket(COMMAND_RATE),
    });
    this.table.connect(playerId, line);
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    if (connection) this.table.disconnect(connection.line);
  }

  override onBeforeShutdown(): void {
    void this.table.close();
  }

  override async onDispose(): Promise<void> {
    for (const id of this.admitted) {
      if ((await this.presence.hget(SEATS_KEY, id)) === this.roomId) await this.presence.hdel(SEATS_KEY, id);
    }
  }

  override onUncaughtException(error: Error): void {
    logFailure(error);
    void this.table.close();
  }

  /**
   * Colyseus decodes a frame before any hook of ours runs, partly outside its own error handling. So
   * frames are counted here first, and only the kinds that the client sends get through.
   */
  private screenFrames(): void {
    const room = this as unknown as { _onMessage(client: Client, frame: Buffer): void };
    const decode = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      const connection = this.connections.get(client);
      if (!connection) return;
      const isCommand = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
      if (!connection.frames.take()) this.expel(client, 'flood');
      else if (isCommand || CONTROL_FRAMES.includes(frame[0] ?? 0)) decode(client, frame);
      else this.expel(client, 'bad-message');
    };
  }

  private receive(client: Client, bytes: Buffer): void {
    const connection = this.connections.get(client);
    const command = readCommand(bytes);
    if (!connection || !command) return this.expel(client, 'bad-message');
    const { line, commands } = connection;
    if (commands.take() || command.type === 'leave') this.table.obey(line, command);
    else if (command.type === 'move')
      line.send({ type: 'refused', serial: command.serial, reason: 'too-fast' });
  }

  /** The seat is kept, as after any drop. */
  private expel(client: Client, reason: 'flood' | 'bad-message'): void {
    client.leave(CLOSE_CODES[reason], reason);
    this.onLeave(client);
    this.connections.delete(client);
  }
}

function readCommand(bytes: Buffer): Command | null {
  try {
    return v.parse(CommandSchema, JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}
