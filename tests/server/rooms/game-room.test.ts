import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { Tile } from '../../../src/core/view';
import { CHANNEL, CLOSE_CODES, COMMAND_RATE } from '../../../src/protocol/messages';
import { MOST_UNANSWERED } from '../../../src/server/rooms/pings';
import { nextMoves } from '../../../src/solver/bot';
import { Bot, COOP, DUEL, PASSWORD, playing } from '../support/bot';
import { buildServer } from '../support/build';
import { ReleasedOutcome } from '../support/released-reports';
import { Server, serve } from '../support/server';

const server = new Server(buildServer());
beforeAll(() => server.start().then(() => {}), 60_000);
afterAll(() => server.dispose());
// The client library warns of each socket that is refused.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const PING_FRAME = '8900';
const flag = (cell) => ({ kind: 'mark', cell, mark: 'flag' });
const closedCell = ({ view }) => view.tiles.indexOf(Tile.closed);

// Side by side, as each waits through a real countdown.
describe.concurrent('over real sockets', () => {
  test('a duel is paid once, listed among the leaders, and played again', async ({ expect }) => {
    const [ann, bob] = await playing(DUEL, server);
    expect(await ann.clear()).toMatchObject({ won: true, coins: 10, points: 50 });
    expect(await bob.outcome()).toMatchObject({ won: false, cause: 'cleared' });
    expect(await ann.account()).toMatchObject({ coins: 10, points: 50, games: 1, wins: 1 });
    expect(await bob.account()).toMatchObject({ coins: 0, points: 0, games: 1, wins: 0 });
    const { leaders } = await ann.ask('leaders');
    expect(leaders.filter(({ isYou }) => isYou)).toMatchObject([{ nickname: ann.nickname, points: 50 }]);

    const first = ann.state.matchId;
    for (const bot of [ann, bob]) bot.send({ type: 'rematch' });
    await ann.reaches('playing');
    expect(ann.state.matchId).not.toBe(first);
  });

  test('a socket that answers no ping is ended, and one that answers stays', async ({ expect }) => {
    const [ann, bob] = await Promise.all([Bot.asGuest(server), Bot.asGuest(server)]);
    await ann.enter('invite', DUEL);
    const { processId, roomId, sessionId } = (await bob.ask('invite', DUEL)).ticket;
    const headers = {
      origin: server.origin,
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': 13,
      'sec-websocket-key': Buffer.alloc(16).toString('base64'),
    };
    const address = `${server.origin}/rooms/${processId}/${roomId}?sessionId=${sessionId}`;
    const [, silent] = await once(get(address, { headers }), 'upgrade');
    const heard = await buffer(silent);
    expect(heard.toString('hex')).toMatch(new RegExp(`(${PING_FRAME}){${MOST_UNANSWERED}}$`));
    expect(ann.closedWith).toBeNull();
    ann.drop();
  });

  test('a game that a new password ends is stored as that, in words that a released page has', async ({
    expect,
  }) => {
    const [ann, bob] = await playing(DUEL, server);
    const { matchId } = ann.state;
    await ann.ask('change-password', { password: PASSWORD, newPassword: 'a new password' });
    expect(await bob.outcome()).toMatchObject({ won: true, cause: 'dropped', isSignedOut: true });
    const { games } = await ann.ask('missed', { seen: [] });
    expect(games).toMatchObject([{ matchId, outcome: { cause: 'dropped', own: true, isSignedOut: true } }]);
    expect(v.is(ReleasedOutcome, games[0].outcome)).toBe(true);
  });

  test('no message before the blast shows a mine, or holds anything but views', async ({ expect }) => {
    const [ann, bob] = await playing({ ...DUEL, level: 'extreme' }, server);
    const digs = () => nextMoves(ann.view).filter(({ kind }) => kind === 'dig');
    for (let move = 0; move < 15; move++) await ann.move(digs()[0]);
    await bob.enter('rejoin', { matchId: null });
    const before = [...ann.reports, ...bob.reports];
    const mine = nextMoves(ann.view).find(({ kind }) => kind === 'mark').cell;
    const { events } = await ann.move({ kind: 'dig', cell: mine });
    const mines = [mine, ...events.at(-1).mines];
    expect(mines).toHaveLength(180);

    const keys = new Set();
    JSON.parse(JSON.stringify(before), (key, value) => keys.add(key.replace(/^\d+$/, '')) && value);
    const tally = 'tally clicks moves openingMoves dug cascaded largestCascade gifts hints';
    const view =
      'views width height mineCount phase rules flags sight tiles minesLeft safeLeft light lanterns';
    const change = 'type field patch events cause origin cells depths by seat serial';
    const room = 'state kind level turns code stage matchId you turn clockMs outcome players';
    const seat = 'nickname rankPoints awayMs hasLeft isOut wantsRematch wins';
    expect(keys).toEqual(new Set(['', ...[tally, view, change, room, seat].join(' ').split(' ')]));
    for (const { views, field, patch, events } of before) {
      if (views) expect(new Set(mines.map((cell) => views[0].tiles[cell]))).toEqual(new Set([Tile.closed]));
      if (field !== 0) continue;
      const named = [...patch.tiles.filter((_, at) => at % 2 === 0), ...events.flatMap(({ cells }) => cells)];
      expect(named.filter((cell) => mines.includes(cell))).toEqual([]);
    }
  });

  test('quick match pairs those who ask at once, by game and level, and never into a private room', async ({
    expect,
  }) => {
    const options = { ...COOP, level: 'pro' };
    const [host, loner, ...four] = await Promise.all(Array.from({ length: 6 }, () => Bot.signedUp(server)));
    await host.enter('invite', options);
    await loner.enter('quick', { ...options, level: 'amateur' });
    await loner.enter('quick', { ...options, level: 'amateur' });
    await Promise.all(four.map((bot) => bot.enter('quick', options)));
    await Promise.all(four.map((bot) => bot.reaches('playing')));
    expect(new Set(four.map(({ state }) => state.matchId)).size).toBe(2);
    expect([host.state.players.length, loner.state.players.length]).toEqual([1, 1]);
    expect(await host.problem('join', { code: loner.room.roomId })).toBe('no-room');
  });

  test('a private room takes only its one guest, signed in and with a fresh ticket', async ({ expect }) => {
    const [host, guest, stranger] = await Promise.all([1, 2, 3].map(() => Bot.signedUp(server)));
    await host.enter('invite', DUEL);
    const { code } = host.state;
    expect(await new Bot(server).problem('join', { code })).toBe('signed-out');
    expect(await stranger.problem('join', { code: 'NOSUCH' })).toBe('no-room');
    const { ticket } = await guest.ask('join', { code: `${server.origin}/#join=${code.toLowerCase()}` });
    await expect(stranger.connect({ ...ticket, sessionId: crypto.randomUUID() })).rejects.toThrow();
    await expect(stranger.connect(ticket, 'https://example.invalid')).rejects.toThrow();
    await guest.connect(ticket);
    await expect(stranger.connect(ticket)).rejects.toThrow();
    expect(await stranger.problem('join', { code })).toBe('room-full');
    await host.reaches('playing');
    expect(await stranger.ask('rejoin', { matchId: host.state.matchId })).toMatchObject({
      ticket: null,
      outcome: null,
    });
  });

  test('guessing invitation codes is cut off', async ({ expect }) => {
    const bot = await Bot.signedUp(server);
    const problems = new Set();
    for (let guess = 0; guess < 41; guess++) problems.add(await bot.problem('join', { code: '222222' }));
    expect(problems).toEqual(new Set(['no-room', 'too-often']));
  });

  test('a player in a game is sent back to it, from any device, and cannot start a second', async ({
    expect,
  }) => {
    const [ann, bob] = await playing(DUEL, server);
    await ann.move(flag(closedCell(ann)));
    const phone = new Bot(server, ann.nickname);
    await phone.signIn();
    await phone.enter('quick', COOP);
    expect(await ann.until(() => ann.closedWith)).toBe(CLOSE_CODES.replaced);
    expect(phone.state).toMatchObject({ matchId: bob.state.matchId, you: 0 });
    expect(phone.view.minesLeft).toBe(9);
  });

  test('a bad message costs its sender the socket, and nobody anything else', async ({ expect }) => {
    const [ann, bob] = await playing(DUEL, server);
    const move = { type: 'move', serial: 0, move: flag(closedCell(ann)) };
    const mistakes = [
      () => bob.send({ ...move, seat: 0 }),
      () => bob.send({ ...move, move: { ...move.move, field: 0 } }),
      () => bob.send({ ...move, move: { kind: 'lay', mines: [], lanterns: [] } }),
      () => bob.send({ ...move, move: { kind: 'dig', cell: 1.5 } }),
      () => bob.send(null),
      () => bob.room.sendBytes(CHANNEL, Buffer.from('{"type":')),
      () => bob.room.send('constructor', {}),
      () => bob.room.connection.send(new Uint8Array(0)),
      () => bob.send({ type: 'resign', padding: 'x'.repeat(300) }),
    ];
    const codes = [];
    for (const mistake of mistakes) {
      mistake();
      codes.push(await bob.until(() => bob.closedWith));
      await bob.enter('rejoin', { matchId: null });
    }
    const tooBig = 1009;
    expect(codes).toEqual([...Array(8).fill(CLOSE_CODES['bad-message']), tooBig]);
    expect((await bob.move(flag(81))).reason).toBe('no-such-cell');
    expect(bob.views.map(({ tally }) => tally.clicks)).toEqual([0, 0]);
    expect((await ann.clear()).won).toBe(true);
  });

  test('moves past the rate are refused one by one, and a flood is cut off', async ({ expect }) => {
    const [ann, bob] = await playing(COOP, server);
    const answers = await Promise.all(Array.from({ length: 250 }, () => ann.move({ kind: 'dig', cell: 40 })));
    expect(answers.findIndex(({ type }) => type === 'refused')).toBeGreaterThanOrEqual(COMMAND_RATE.burst);
    expect(new Set(answers.map(({ reason }) => reason))).toEqual(new Set([undefined, 'too-fast']));
    for (let sent = 0; sent < 3000; sent++) ann.send({ type: 'cursor', cell: 1 });
    expect(await ann.until(() => ann.closedWith)).toBe(CLOSE_CODES.flood);
    expect((await bob.clear()).won).toBe(true);
  });

  test('killing the server loses no account, result or coin, and the cut-off game is void', async ({
    expect,
    onTestFinished,
  }) => {
    const killed = await serve(server.cli, onTestFinished);
    const [[ann, bob], [cat]] = await Promise.all([playing(DUEL, killed), playing(DUEL, killed)]);
    const newcomer = await Bot.signedUp(killed);
    const outcome = await ann.clear();
    await killed.stop('SIGKILL');
    await killed.start();
    const told = async (bot) => (await bot.ask('rejoin', { matchId: bot.state.matchId })).outcome;
    expect(await ann.account()).toMatchObject({ coins: 10, points: 50 });
    expect(await told(ann)).toEqual(outcome);
    expect(await told(bob)).toMatchObject({ won: false, cause: 'cleared' });
    expect(await told(cat)).toMatchObject({ cause: 'void' });
    expect(await cat.account()).toMatchObject({ games: 0 });
    expect((await newcomer.signIn()).status).toBe(200);
  });

  test('a server that is told to stop first tells its players, and exits cleanly', async ({
    expect,
    onTestFinished,
  }) => {
    const stopping = await serve(server.cli, onTestFinished);
    const [ann] = await playing(COOP, stopping);
    expect(await stopping.stop('SIGTERM')).toBe(0);
    expect(await ann.outcome()).toMatchObject({ cause: 'void', coins: 0 });
    expect(stopping.log).toBe('');
  });
});
