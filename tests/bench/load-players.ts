import { createHmac, randomUUID } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { Tile } from '../../src/core/view';
import { CHANNEL } from '../../src/protocol/messages';
import { patchView } from '../../src/protocol/patch';
import { openDatabase, secretOf } from '../../src/server/data/database';
import { nextMoves } from '../../src/solver/bot';
import { Bot } from '../server/support/bot';

/** Writes signed-in accounts straight into the database: hashing a thousand passwords would take minutes. */
export async function cookiesFor(count, dataFolder) {
  const { db } = await openDatabase({ dataFolder, databaseUrl: null });
  const secret = await secretOf(db);
  const dates = { createdAt: new Date().toISOString(), updatedAt: new Date().toISOString() };
  const expiresAt = new Date(Date.now() + 90 * 86_400_000).toISOString();
  const ids = Array.from({ length: count }, () => randomUUID());
  const users = ids.map((id, index) => ({
    id,
    name: `player ${index}`,
    email: id,
    emailVerified: 0,
    ...dates,
  }));
  await db.insertInto('user').values(users).execute();
  await db
    .insertInto('session')
    .values(ids.map((id) => ({ id, userId: id, token: id, expiresAt, ...dates })))
    .execute();
  await db.destroy();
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
