// `npm run bench [case…]`: the built game's cost for each frame, against the budgets of docs/performance.md.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { boardOf, GAME_URL, openGame, playAround, zoomOn } from '../support/scripted-game.js';
import { Meter, median } from './meter.js';

const EXTREME = boardOf(30, 24, 180);
const TERRAINS = ['summer', 'autumn', 'winter', 'desert', 'mars', 'neon'];
const HIGH = { board: EXTREME, link: 'quality=high', raster: 4, main: 2 };
const CASES = {
  ...Object.fromEntries(
    TERRAINS.map((skin) => [skin, { ...HIGH, link: `quality=high&skin=${skin}`, blasts: 2 }]),
  ),
  night: { ...HIGH, link: 'quality=high&mode=night' },
  overhead: { ...HIGH, link: 'quality=high&view=overhead', tile: 40 },
  medium: { ...HIGH, link: 'quality=medium' },
  low: { board: EXTREME, link: 'quality=low', raster: 1.5 },
  huge: { board: boardOf(100, 72, 1800), link: 'quality=high' },
  rim: { board: EXTREME, link: 'quality=high', centre: [15, 19] },
  fitted: { board: EXTREME, link: 'quality=high', tile: null },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(CASES), 'start'];
const unknown = names.find((name) => name !== 'start' && !(name in CASES));
if (unknown) {
  console.error(`There is no case "${unknown}". The cases are ${Object.keys(CASES).join(', ')} and start.`);
  process.exit(1);
}

const browser = await chromium.launch(launchOptions());
const meter = await Meter.open(browser);
const { page } = meter;
const missed = [];

/** A figure for the table, noted if it is over its budget. */
function judged(label, value, budget = Infinity) {
  if (!(value <= budget)) missed.push(`${label}: ${value.toFixed(2)}, over ${budget}`);
  return Number(value.toFixed(2));
}

async function reference() {
  await page.goto(new URL('reference.html', import.meta.url).href);
  await page.waitForTimeout(700);
  return meter.steadyCost(3, 800);
}

/** Half of the cells in view are played, and one mine near the middle is left to tread on. */
async function midGame({ board, link, tile = 76, centre = board.start }) {
  const reach = (mine) => Math.hypot(...mine.split(',').map((value, axis) => value - board.start[axis]));
  const mine = board.mines.toSorted((a, b) => reach(a) - reach(b))[0];
  await openGame(page, `${board.link}&${link}`);
  // A key wakes the sound.
  await page.keyboard.press('KeyX');
  await playAround(page, board, 7.5, [mine]);
  await page.evaluate((cell) => window.isoMines.send('dig', ...cell), board.start);
  if (tile) await zoomOn(page, centre, tile);
  // The dust settles, slowly on Mars.
  await page.waitForTimeout(3000);
  return () =>
    page.evaluate((cell) => void window.isoMines.send('dig', ...cell), mine.split(',').map(Number));
}

async function measure(name, unit) {
  const setup = CASES[name];
  let tread = await midGame(setup);
  const steady = await meter.steadyCost(5, 1000);
  const garbage = await meter.garbage(1000);
  const calm = await meter.counts(500);
  const peaks = [];
  for (let blast = 0; blast < (setup.blasts ?? 0); blast++) {
    if (blast > 0) tread = await midGame(setup);
    await tread();
    const [cost, counts] = await Promise.all([meter.cost(700), meter.counts(700)]);
    peaks.push({ ...cost, ...counts });
  }
  const row = {
    raster: judged(`${name} raster`, steady.raster / unit.raster, setup.raster),
    main: judged(`${name} main thread`, steady.main / unit.main, setup.main),
    draws: judged(`${name} draw calls`, calm.draws, 12),
    bytes: judged(`${name} uploads`, calm.bytes, 2000),
    garbage: Math.round(garbage),
  };
  if (peaks.length === 0) return row;
  const blast = judged(`${name} blast`, Math.max(...peaks.map(({ raster }) => raster)) / steady.raster, 1.6);
  return {
    ...row,
    blast,
    'peak draws': judged(`${name} peak draw calls`, Math.max(...peaks.map(({ draws }) => draws)), 16),
  };
}

/** The aims, on a processor slowed six times. They are reported, and not judged. */
async function measureStart() {
  await meter.tab.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await openGame(page, `${EXTREME.link}&quality=high`);
  const ready = await page.evaluate(() => performance.now());
  await zoomOn(page, EXTREME.start, 72);
  const moves = await page.evaluate(
    async (mines) => {
      const times = [];
      for (const mine of mines) {
        const began = performance.now();
        await window.isoMines.send('flag', ...mine.split(',').map(Number));
        times.push(performance.now() - began);
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
      return times;
    },
    EXTREME.mines.slice(0, 21),
  );
  await meter.tab.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  console.log(
    `Slowed 6 times: playable after ${Math.round(ready)} ms; a move takes ${median(moves).toFixed(1)} ms.`,
  );
}

try {
  const rows = {};
  const units = [await reference()];
  const gpu = await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  console.log(`Chromium ${browser.version()} on ${gpu}`);
  if (!gpu.includes('llvmpipe')) console.log('This is not llvmpipe, for which the budgets are set.');
  for (const name of names.filter((name) => name in CASES)) {
    // The last few readings, as the machine's speed wanders.
    const recent = (key) => median(units.slice(-3).map((unit) => unit[key]));
    units.push(await reference());
    rows[name] = await measure(name, { raster: recent('raster'), main: recent('main') });
    console.log(name, JSON.stringify(rows[name]));
  }
  console.table(rows);
  const unit = (key) => median(units.map((each) => each[key])).toFixed(2);
  console.log(`One screen: ${unit('raster')} ms of raster and ${unit('main')} ms of main thread.`);
  for (const key of rows.huge && rows.summer ? ['raster', 'main'] : []) {
    console.log(
      `100×72 against Extreme, ${key}: ${judged(`huge ${key}`, rows.huge[key] / rows.summer[key], 1.3)}`,
    );
  }
  if (names.includes('start')) await measureStart();
  console.log(
    `Offline file: ${judged('size', gzipSync(readFileSync(new URL(GAME_URL))).length / 1000, 350)} kB gzip`,
  );
} finally {
  await browser.close();
}
console.log(missed.length > 0 ? `Over budget:\n${missed.join('\n')}` : 'Every budget holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
