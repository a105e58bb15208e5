// `npm run bench start`: the wait for a playable Extreme field, as ratios to the first release in the same run.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildFirstRelease } from './first-release.js';
import { slowLine } from './slow-line.js';

const LINE = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** The browser goes on building a new tab's window for a while, on the cores that the game needs. */
const SETTLE_MS = 1500;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 15);

/** A build's own server, behind a slow line. */
async function serve(folder, atEnd) {
  const data = mkdtempSync(join(tmpdir(), 'iso-mines-bench-'));
  const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', PUBLIC_URL: '' };
  const args = [join(folder, 'dist/cli.js'), '--port', '0', '--data', data];
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  atEnd(async () => {
    if (child.kill()) await once(child, 'exit');
    rmSync(data, { recursive: true, force: true });
  });
  for await (const text of createInterface(child.stdout)) {
    const port = /^ISO MINES is at .*:(\d+)\//.exec(text)?.[1];
    if (!port) continue;
    const line = await slowLine(Number(port), LINE);
    atEnd(line.close);
    return line;
  }
  throw new Error(`The server in ${folder} did not start`);
}

/** Runs in the page before its own scripts. */
function noteStart() {
  window.playableAt = new Promise((resolve, reject) => {
    Object.defineProperty(window, 'isoMines', {
      configurable: true,
      set(value) {
        Object.defineProperty(window, 'isoMines', { value });
        // With the frame after it, so that a picture which is only queued does not count as seen.
        const afterFrame = () => requestAnimationFrame(() => resolve(performance.now()));
        value.ready.then(afterFrame, reject);
      },
    });
  });
}

/** Opens the game in a new tab, and closes that once all is kept for the next visit. */
async function visit(context, line, link) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await sleep(SETTLE_MS);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(noteStart);
  await page.goto(`${line.origin}/${link}`, { waitUntil: 'commit' });
  const { origin, playable, paint, shown } = await page.evaluate(async () => ({
    playable: await window.playableAt,
    origin: performance.timeOrigin,
    paint: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    shown: `${window.isoMines.state().width} ${document.querySelectorAll('#stage canvas').length}`,
  }));
  if (shown !== '30 1') throw new Error('The game did not start on a drawn Extreme field');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.evaluate(async () => {
    await window.isoMines.send('dig', 15, 12);
    await navigator.serviceWorker.ready;
  });
  await page.close();
  while (!line.isIdle()) await sleep(50);
  const packets = line.between(origin, origin + playable);
  return {
    paint: paint ?? playable,
    playable,
    kB: packets.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    requests: new Set(packets.map(({ path }) => path)).size,
  };
}

/** A first visit by a link, and a return to the game that it saved. */
async function visitTwice(browser, line) {
  const context = await browser.newContext({ ...PHONE, locale: 'en-US' });
  try {
    const first = await visit(context, line, '#level=extreme&seed=5');
    return { ...first, again: (await visit(context, line, '')).playable };
  } finally {
    await context.close();
  }
}

const median = (rounds, key) => rounds.map((round) => round[key]).sort((a, b) => a - b)[rounds.length >> 1];

/** `judged(label, value, budget)` notes a figure that is over its budget. */
export async function reportStart(browser, judged) {
  const endings = [];
  const atEnd = (ending) => endings.unshift(ending);
  try {
    const builds = [];
    for (const folder of [buildFirstRelease(), '.'])
      builds.push({ line: await serve(folder, atEnd), rounds: [] });
    for (let round = 0; round < ROUNDS; round++) {
      for (const { line, rounds } of builds) rounds.push(await visitTwice(browser, line));
    }
    const [released, built] = builds.map((build) => (key) => median(build.rounds, key));
    const row = (label, key, unit, budget) => [
      label,
      {
        'first release': Math.round(released(key)),
        'this build': Math.round(built(key)),
        ...(budget && { figure: judged(`start, ${label}`, built(key) / unit, budget), budget }),
      },
    ];
    console.table(
      Object.fromEntries([
        row('first paint, ms', 'paint', released('playable'), 0.2),
        row('playable, ms', 'playable', released('playable'), 0.55),
        row('playable on a return, ms', 'again', released('again'), 0.5),
        row('kB by then', 'kB', 1, 190),
        row('requests by then', 'requests'),
      ]),
    );
  } finally {
    for (const ending of endings) await ending();
  }
}
