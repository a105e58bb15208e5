// Holds many Extreme duels on one server process, beside as many bare echo rooms in another, on loopback.
// The two take turns, so that whatever else the machine is doing falls on both. It reads Linux's /proc.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_CLI, Server } from '../server/support/server';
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
  // The solver's garbage is collected before the clock runs.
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

async function measure(server, echoProcess) {
  const [{ port, tickets }] = await once(echoProcess, 'message');
  const cookies = await cookiesFor(2 * ROOMS + SYNCING, server.data);
  await server.start();
  const pairs = await inBatches(ROOMS, async (room) => {
    const [host, guest] = [0, 1].map((seat) =>
      Object.assign(new Duellist(server), { cookie: cookies[2 * room + seat] }),
    );
    await host.enter('invite', { kind: 'duel', level: 'extreme', turns: false });
    await guest.enter('join', { code: host.state.code });
    await guest.until(() => guest.state.matchId);
    return [host, guest];
  });
  const duellists = pairs.flat();
  for (const player of duellists) await player.reaches('playing');
  const echoers = await inBatches(2 * ROOMS, (index) => new Echoer().connect(port, tickets[index]));

  const syncs = await new SyncTraffic().signIn(server, cookies.slice(2 * ROOMS));

  const sides = [
    { players: duellists, syncs, pid: server.child.pid, cpuMs: 0, sent: 0, rounds: [] },
    { players: echoers, pid: echoProcess.pid, cpuMs: 0, sent: 0, rounds: [] },
  ];
  for (let round = 0; round < ROUNDS; round++) for (const side of sides) await playRound(side);

  const [game, echo] = sides.map(summarise);
  const total = (name) => sum(duellists.map((player) => player[name]));
  const unseen = game.moves - total('seen');
  console.log(
    `${ROOMS} rooms, ${MOVES_PER_SECOND} moves a second for each player, ${ROUNDS * ROUND_SECONDS} s a side`,
  );
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load average ${loadavg()[0].toFixed(1)}`,
  );
  console.table({ game, echo });
  console.log(`Digs: ${total('digs')}. Refused: ${total('refusals')}. Not seen by the rival: ${unseen}.`);
  const lostGames = await syncs.lostGames();
  if (syncs.delays.length > 0) {
    const times = `p50 ${quantile(syncs.delays, 0.5)} ms, p99 ${quantile(syncs.delays, 0.99)} ms`;
    console.log(`Syncs: ${syncs.delays.length}, with ${syncs.games} games. Lost: ${lostGames}. ${times}.`);
  }
  for (const [index, name] of ['game', 'echo'].entries()) {
    console.log(`p99 by round, ${name}:`, ...sides[index].rounds.map((delays) => quantile(delays, 0.99)));
  }
  console.log(`p99, game to echo: ${(game['p99 ms'] / echo['p99 ms']).toFixed(2)}`);
  return game.lost === 0 && unseen === 0 && lostGames === 0 && game['peak MB'] < MAX_MEGABYTES;
}

if (process.argv[2] === 'echo') await serveEchoes(ROOMS);
else {
  const [server, echoProcess] = [new Server(BUILT_CLI), fork(process.argv[1], ['echo'])];
  try {
    process.exitCode = (await measure(server, echoProcess)) ? 0 : 1;
  } finally {
    echoProcess.kill();
    await server.dispose();
  }
}
