import { Client } from '@colyseus/sdk';
import { CHANNEL, fieldOfSeat } from '../../../src/protocol/messages';
import { patchView } from '../../../src/protocol/patch';
import { VERSION_HEADER } from '../../../src/protocol/routes';
import { ONLINE_VERSION } from '../../../src/protocol/version';
import { nextMoves } from '../../../src/solver/bot';

export const PASSWORD = 'correct horse';
export const DUEL = { kind: 'duel', level: 'beginner', turns: false };
export const COOP = { kind: 'coop', level: 'beginner', turns: false };
const TIMEOUT_MS = 40_000;
/** Under the server's steady rate. */
const MOVE_MS = 40;

let bots = 0;

/** A player with no browser: it keeps its cookie, and knows only what the server has sent it. */
export class Bot {
  cookie = '';
  /** Everything heard on the present socket. */
  reports = [];
  serial = 0;

  constructor(server, nickname = `bot ${process.pid % 1000}-${bots}`) {
    this.server = server;
    this.nickname = nickname;
    // The limits count by this label. Nothing connects to it.
    this.address = `player-${bots++}`;
  }

  static async signedUp(server, nickname) {
    const bot = new Bot(server, nickname);
    bot.recoveryCode = (
      await bot.ask('sign-up', { nickname: bot.nickname, password: PASSWORD })
    ).recoveryCode;
    return bot;
  }

  static async asGuest(server, nickname) {
    const bot = new Bot(server, nickname);
    await bot.ask('guest', { nickname: bot.nickname });
    return bot;
  }

  async post(route, body = {}, headers = {}) {
    const response = await fetch(`${this.server.origin}/api/${route}`, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        origin: this.server.origin,
        cookie: this.cookie,
        connection: 'close',
        'x-forwarded-for': this.address,
        [VERSION_HEADER]: String(ONLINE_VERSION),
        ...headers,
      },
    });
    const cookies = response.headers.getSetCookie();
    this.cookie = cookies.findLast((text) => text.includes('session_token'))?.split(';')[0] ?? this.cookie;
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** Like `post`, for a request that must succeed. */
  async ask(route, body) {
    const reply = await this.post(route, body);
    if (reply.status !== 200) throw new Error(`${route}: ${reply.problem} ${this.server.log}`);
    return reply;
  }

  /** Asks again while the server is busy, as the page does when it reconnects. */
  async askPatiently(route, body) {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
      const reply = await this.post(route, body);
      if (reply.status === 200) return reply;
      if (reply.problem !== 'busy' || Date.now() > deadline)
        throw new Error(`${route}: ${reply.problem} ${this.server.log}`);
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  }

  problem = async (route, body, headers) => (await this.post(route, body, headers)).problem;
  account = async () => (await this.ask('me', { soloPoints: 0 })).account;
  signIn = (password = PASSWORD) => this.post('sign-in', { nickname: this.nickname, password });

  async connect(ticket, origin = this.server.origin) {
    const client = new Client(`${this.server.origin}/rooms`, { headers: { origin } });
    const room = await client.consumeSeatReservation(ticket);
    room.reconnection.enabled = false;
    Object.assign(this, { room, reports: [], state: null, views: null, closedWith: null });
    room.onMessage(CHANNEL, (report) => this.onReport(report));
    room.onLeave((code) => {
      if (this.room === room) this.closedWith = code;
      this.wake?.();
    });
    await this.until(() => this.state && (this.views || !this.state.matchId));
  }

  async enter(route, body) {
    await this.connect((await this.ask(route, body)).ticket);
  }

  onReport(report) {
    this.reports.push(report);
    if (report.type === 'room') this.state = report.state;
    if (report.type === 'fields') this.views = [...report.views];
    if (report.type === 'change')
      this.views[report.field] = patchView(this.views[report.field], report.patch);
    this.wake?.();
  }

  async until(condition) {
    const deadline = Date.now() + TIMEOUT_MS;
    while (!condition()) {
      if (Date.now() > deadline)
        throw new Error(`Never: ${condition}\n${JSON.stringify(this.state)}\n${this.server.log}`);
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, 100);
        this.wake = () => resolve(clearTimeout(timer));
      });
    }
    return condition();
  }

  reaches = (stage) => this.until(() => this.state.stage === stage);
  outcome = () => this.until(() => this.state.outcome);
  send = (command) => this.room.sendBytes(CHANNEL, Buffer.from(JSON.stringify(command)));
  drop = () => this.room.connection.close();

  get view() {
    return this.views[fieldOfSeat(this.state, this.state.you)];
  }

  /** Resolves with the server's answer. */
  move(move) {
    const serial = this.serial++;
    this.send({ type: 'move', serial, move });
    const isOwn = ({ by }) => by?.seat === this.state.you && by.serial === serial;
    return this.until(() => this.reports.findLast((report) => report.serial === serial || isOwn(report)));
  }

  /** Plays by logic alone until the game ends. */
  async clear() {
    await this.digAll();
    return this.outcome();
  }

  async digAll() {
    while (this.view.phase === 'playing') {
      const answer = await this.move(nextMoves(this.view).find(({ kind }) => kind === 'dig'));
      if (answer.type === 'refused') throw new Error(answer.reason);
      await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
    }
  }
}

/** Two new players in a private room, with the game begun. They may use different processes. */
export async function playing(options, hostServer, guestServer = hostServer) {
  const [host, guest] = await Promise.all([Bot.signedUp(hostServer), Bot.signedUp(guestServer)]);
  await host.enter('invite', options);
  await guest.enter('join', { code: host.state.code });
  await Promise.all([host.reaches('playing'), guest.reaches('playing')]);
  return [host, guest];
}
