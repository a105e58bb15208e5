import { createHmac, randomUUID } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { Tile } from '../../src/core/view';
import { CHANNEL } from '../../src/protocol/messages';
import { patchView } from '../../src/protocol/patch';
import { nextMoves } from '../../src/solver/bot';
import { Bot } from '../server/support/bot';
import { sqlIn } from '../server/support/sqlite';

/** Writes signed-in accounts straight into a server's database: hashing a thousand passwords would take minutes. */
export function cookiesFor(count, { data }) {
  const [{ value: secret }] = sqlIn(data, "select value from setting where name = 'secret'");
  const now = new Date().toISOString();
  const expiry = new Date(Date.now() + 90 * 86_400_000).toISOString();
  const ids = Array.from({ length: count }, () => randomUUID());
  sqlIn(
    data,
    `insert into user (id, name, email, emailVerified, createdAt, updatedAt)
     select value, 'player ' || key, value, 0, ?, ? from json_each(?)`,
    now,
    now,
    JSON.stringify(ids),
  );
  sqlIn(
    data,
    `insert into session (id, userId, token, expiresAt, createdAt, updatedAt)
     select id, id, id, ?, createdAt, updatedAt from user`,
    expiry,
  );
  const signed = (token) => `${token}.${createHmac('sha256', secret).update(token).digest('base64')}`;
  return ids.map((id) => `iso-mines.session_token=${encodeURIComponent(signed(id))}`);
}

/** Times each message from sending to its answer. Answers come in order. */
class Stopwatch {
  sentAt = [];
  delays = [];

  start() {
    this.sentAt.push(performance.now());
  }

  stop() {
    this.delays.push(performance.now() - this.sentAt.shift());
  }
}

/** Makes provable moves, worked out between rounds so that the solver is not timed. */
export class Duellist extends Bot {
  watch = new Stopwatch();
  digs = 0;
  refusals = 0;
  /** The rival's moves that reached this player. */
  seen = 0;
  changes = [];

  onReport(report) {
    if (report.type === 'refused') this.refusals++;
    if (!report.by) return super.onReport(report);
    if (report.by.seat !== this.state.you) this.seen++;
    else {
      this.watch.stop();
      this.changes.push(report.patch);
    }
  }

  prepare() {
    this.views[this.state.you] = this.changes.splice(0).reduce(patchView, this.view);
    this.plan = nextMoves(this.view);
    this.spare = this.view.tiles.lastIndexOf(Tile.closed);
  }

  act() {
    // With nothing proved, a question mark goes up and down.
    const move = this.plan.shift() ?? {
      kind: 'mark',
      cell: this.spare,
      mark: this.serial % 2 ? 'none' : 'question',
    };
    if (move.kind === 'dig') this.digs++;
    this.watch.start();
    this.send({ type: 'move', serial: this.serial++, move });
  }
}

export class Echoer {
  watch = new Stopwatch();

  async connect(port, ticket) {
    this.room = await new Client(`ws://127.0.0.1:${port}`).consumeSeatReservation(ticket);
    this.room.reconnection.enabled = false;
    this.room.onMessage(CHANNEL, () => this.watch.stop());
    return this;
  }

  prepare() {}

  act() {
    this.watch.start();
    const command = { type: 'move', serial: 0, move: { kind: 'dig', cell: 0 } };
    this.room.sendBytes(CHANNEL, Buffer.from(JSON.stringify(command)));
  }
}
