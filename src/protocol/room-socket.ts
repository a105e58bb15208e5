import { Client, type Room } from '@colyseus/sdk';
import {
  CHANNEL,
  CLOSE_CODES,
  type CloseReason,
  COMMAND_RATE,
  type RoomCommand,
  type RoomReport,
} from './messages';
import type { Ticket } from './routes';
import { TokenBucket } from './token-bucket';

const PING_MS = 2500;
const MAX_MISSED_PINGS = 3;
const FLUSH_MS = 20;
/** Within the server's limit, with room for messages that the network bunches together. */
const SEND_RATE = { burst: COMMAND_RATE.burst / 2, perSecond: COMMAND_RATE.perSecond - 2 };

export interface RoomSocketListener {
  onReport(report: RoomReport): void;
  /** Called once, unless `close` came first. `lost` is anything that the server did not choose. */
  onEnd(reason: CloseReason | 'lost'): void;
}

/** One socket to a room. A new ticket opens another, so it never reconnects by itself. */
export class RoomSocket {
  private room: Room | null = null;
  private listener: RoomSocketListener | null;
  private readonly queue: RoomCommand[] = [];
  private readonly bucket = new TokenBucket(SEND_RATE);
  private flushTimer: ReturnType<typeof setTimeout> | undefined;
  private missedPings = 0;
  /** A browser can take minutes to notice that its network has gone. */
  private readonly pingTimer = setInterval(() => this.ping(), PING_MS);

  constructor(base: URL, ticket: Ticket, listener: RoomSocketListener) {
    this.listener = listener;
    new Client(new URL('rooms', base).href).consumeSeatReservation(ticket).then(
      (room) => this.attach(room),
      () => this.end('lost'),
    );
  }

  /** Commands go in order, and wait their turn rather than break the rate limit. */
  send(command: RoomCommand): void {
    this.queue.push(command);
    this.flush();
  }

  /** With `leave` the seat is given up; without, the server keeps it for a while. */
  close(leave = false): void {
    const { room } = this;
    if (leave) this.write({ type: 'leave' });
    clearInterval(this.pingTimer);
    clearTimeout(this.flushTimer);
    this.listener = this.room = null;
    room?.connection.close();
  }

  private attach(room: Room): void {
    room.reconnection.enabled = false;
    this.room = room;
    if (!this.listener) return this.close();
    room.onMessage(CHANNEL, (report: RoomReport) => this.listener?.onReport(report));
    room.onLeave((code) => {
      const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
      this.end(reasons.find((reason) => CLOSE_CODES[reason] === code) ?? 'lost');
    });
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.flushTimer);
    if (!this.room) return;
    while (this.queue.length > 0 && this.bucket.take()) this.write(this.queue.shift() as RoomCommand);
    if (this.queue.length > 0) this.flushTimer = setTimeout(() => this.flush(), FLUSH_MS);
  }

  private write(command: RoomCommand): void {
    this.room?.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(command)));
  }

  private ping(): void {
    if (this.missedPings++ === MAX_MISSED_PINGS) return this.end('lost');
    this.room?.ping(() => {
      this.missedPings = 0;
    });
  }

  private end(reason: CloseReason | 'lost'): void {
    const { listener } = this;
    this.close();
    listener?.onEnd(reason);
  }
}
