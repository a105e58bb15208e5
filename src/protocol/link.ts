import { Client, type Room } from '@colyseus/sdk';
import { Bucket } from './bucket';
import { CHANNEL, CLOSE_CODES, type CloseReason, COMMAND_RATE, type Command, type Report } from './protocol';
import type { Ticket } from './routes';

const PING_MS = 2500;
const MISSED_PINGS = 3;
const PACE_MS = 20;
/** Within the server's limit, with room for messages that the network bunches together. */
const PACE = { burst: COMMAND_RATE.burst / 2, perSecond: COMMAND_RATE.perSecond - 2 };

export interface LinkListener {
  onReport(report: Report): void;
  /** Called once, unless `close` came first. `lost` is anything that the server did not choose. */
  onEnd(reason: CloseReason | 'lost'): void;
}

/** One socket to a room. A new ticket opens another, so it never reconnects by itself. */
export class Link {
  private room: Room | null = null;
  private listener: LinkListener | null;
  private readonly outbox: Command[] = [];
  private readonly bucket = new Bucket(PACE);
  private pace: ReturnType<typeof setTimeout> | undefined;
  private missedPings = 0;
  /** A browser can take minutes to notice that its network has gone. */
  private readonly pulse = setInterval(() => this.ping(), PING_MS);

  constructor(base: URL, ticket: Ticket, listener: LinkListener) {
    this.listener = listener;
    new Client(new URL('rooms', base).href).consumeSeatReservation(ticket).then(
      (room) => this.attach(room),
      () => this.end('lost'),
    );
  }

  /** Commands go in order, and wait their turn rather than break the rate limit. */
  send(command: Command): void {
    this.outbox.push(command);
    this.flush();
  }

  /** With `leave` the seat is given up; without, the server keeps it for a while. */
  close(leave = false): void {
    const { room } = this;
    if (leave) this.write({ type: 'leave' });
    clearInterval(this.pulse);
    clearTimeout(this.pace);
    this.listener = this.room = null;
    room?.connection.close();
  }

  private attach(room: Room): void {
    room.reconnection.enabled = false;
    this.room = room;
    if (!this.listener) return this.close();
    room.onMessage(CHANNEL, (report: Report) => this.listener?.onReport(report));
    room.onLeave((code) => {
      const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
      this.end(reasons.find((reason) => CLOSE_CODES[reason] === code) ?? 'lost');
    });
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.pace);
    if (!this.room) return;
    while (this.outbox.length > 0 && this.bucket.take()) this.write(this.outbox.shift() as Command);
    if (this.outbox.length > 0) this.pace = setTimeout(() => this.flush(), PACE_MS);
  }

  private write(command: Command): void {
    this.room?.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(command)));
  }

  private ping(): void {
    if (this.missedPings++ === MISSED_PINGS) return this.end('lost');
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
