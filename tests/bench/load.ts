// Holds many Extreme duels on one server process, on loopback, while solo players sync. Its yardsticks are the first
// release with the same duels, and as many bare echo rooms. The three take turns, so that whatever else the machine
// is doing falls on all. It reads Linux's /proc.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_CLI, Server } from '../server/support/server';
import { buildFirstRelease } from './first-release.js';
import { serveEchoes } from './load-echo';
import { cookiesFor, Duellist, Echoer } from './load-players';
import { SyncTraffic } from './load-sync';

const ROOMS = Number(process.env.ROOMS ?? 500);
const MOVES_PER_SECOND = 3;
const ROUNDS = 7;
const ROUND_SECONDS = 4;
const SYNCS_PER_SECOND = Number(process.env.SYNCS ?? 20);
const MAX_MEGABYTES = 300;
/** Solo players, beside those in rooms. */
const SYNCING = 100;
const AT_ONCE = 10;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const quantile = (values, share) =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)].toFixed(2));
const peakMegabytes = (pid) =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
const cpuMs = (pid) =>
  10 * sum(readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number));

async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(AT_ONCE, count - made.length) }, (_, step) =>
      make(made.length + step),
    );
    made.push(...(await Promise.all(batch)));
  }
  return made;
}

/** Spreads the moves evenly over time, and waits for the last answers. */
async function playRound(side) {
  const { players, pid } = side;
  for (const player of players) player.prepare();
  // A collection in this process would be timed as the server's. `bench:load` gives it room for a whole round.
  globalThis.gc();
  await sleep(200);
  const total = players.length * MOVES_PER_SECOND * ROUND_SECONDS;
  const [began, cpuBefore] = [performance.now(), cpuMs(pid)];
  const syncing = side.syncs?.run(SYNCS_PER_SECOND, ROUND_SECONDS);
  for (let sent = 0; sent < total; await sleep(1)) {
    const due = Math.min(total, ((performance.now() - began) / 1000 / ROUND_SECONDS) * total);
    for (; sent < due; sent++) players[sent % players.length].act();
  }
  for (let waits = 0; waits < 200 && players.some(({ watch }) => watch.sentAt.length > 0); waits++)
    await sleep(50);
  await syncing;
  side.cpuMs += cpuMs(pid) - cpuBefore;
  side.sent += total;
  side.rounds.push(players.flatMap(({ watch }) => watch.delays.splice(0)));
}

function summarise({ rounds, pid, sent, cpuMs }) {
  // The first round warms the code up. Its moves count, but not its times.
  const delays = rounds.slice(1).flat();
  return {
    moves: sent,
    lost: sent - rounds.flat().length,
    'p50 ms': quantile(delays, 0.5),
    'p99 ms': quantile(delays, 0.99),
    'CPU µs a move': Math.round((1000 * cpuMs) / sent),
    'peak MB': Math.round(peakMegabytes(pid)),
  };
}

async function startDuels(server, cookies) {
  const pairs = await inBatches(ROOMS, async (room) => {
    const [host, guest] = [0, 1].map((seat) =>
      Object.assign(new Duellist(server), { cookie: cookies[2 * room + seat] }),
    );
    await host.enter('invite', { kind: 'duel', level: 'extreme', turns: false });
    await guest.enter('join', { code: host.state.code });
    await guest.until(() => guest.state.matchId);
    return [host, guest];
  });
  for (const player of pairs.flat()) await player.reaches('playing');
  return pairs.flat();
}

const sideOf = (players, { pid }, syncs = null) => ({ players, pid, syncs, cpuMs: 0, sent: 0, rounds: [] });

async function measure(server, firstServer, echoProcess) {
  const [{ port, tickets }] = await once(echoProcess, 'message');
  await Promise.all([server.start(), firstServer.start()]);
  const cookies = cookiesFor(2 * ROOMS + SYNCING, server);
  const duellists = await startDuels(server, cookies);
  const syncs = await new SyncTraffic().signIn(server, cookies.slice(2 * ROOMS));
  const echoers = await inBatches(2 * ROOMS, (index) => new Echoer().connect(port, tickets[index]));
  const sides = {
    game: sideOf(duellists, server.child, syncs),
    'first release': sideOf(
      await startDuels(firstServer, cookiesFor(2 * ROOMS, firstServer)),
      firstServer.child,
    ),
    echo: sideOf(echoers, echoProcess),
  };
  for (let round = 0; round < ROUNDS; round++) for (const side of Object.values(sides)) await playRound(side);

  const figures = Object.fromEntries(Object.entries(sides).map(([name, side]) => [name, summarise(side)]));
  const { game } = figures;
  const total = (name) => sum(duellists.map((player) => player[name]));
  const unseen = game.moves - total('seen');
  console.log(
    `${ROOMS} rooms, ${MOVES_PER_SECOND} moves a second for each player, ${ROUNDS * ROUND_SECONDS} s a side`,
  );
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load average ${loadavg()[0].toFixed(1)}`,
  );
  console.table(figures);
  console.log(`Digs: ${total('digs')}. Refused: ${total('refusals')}. Not seen by the rival: ${unseen}.`);
  const lostGames = await syncs.lostGames();
  if (syncs.delays.length > 0) {
    const times = `p50 ${quantile(syncs.delays, 0.5)} ms, p99 ${quantile(syncs.delays, 0.99)} ms`;
    console.log(`Syncs: ${syncs.delays.length}, with ${syncs.games} games. Lost: ${lostGames}. ${times}.`);
  }
  for (const [name, { rounds }] of Object.entries(sides))
    console.log(`p99 by round, ${name}:`, ...rounds.map((delays) => quantile(delays, 0.99)));
  const p99Against = (name) => game['p99 ms'] / figures[name]['p99 ms'];
  for (const name of ['first release', 'echo'])
    console.log(`p99, game to ${name}: ${p99Against(name).toFixed(2)}`);
  const isNothingLost = game.lost === 0 && unseen === 0 && lostGames === 0;
  return isNothingLost && game['peak MB'] < MAX_MEGABYTES && p99Against('first release') <= 1;
}

if (process.argv[2] === 'echo') await serveEchoes(ROOMS);
else {
  const servers = [new Server(BUILT_CLI), new Server(join(buildFirstRelease(), 'dist/cli.js'))];
  const echoProcess = fork(process.argv[1], ['echo'], { execArgv: [] });
  try {
    process.exitCode = (await measure(...servers, echoProcess)) ? 0 : 1;
  } finally {
    echoProcess.kill();
    await Promise.all(servers.map((server) => server.dispose()));
  }
}
