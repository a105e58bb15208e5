// `npm run bench [case[:camera]…]`: the built game's cost for each frame, against the budgets of docs/performance.md.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { boardOf, GAME_URL } from '../support/scripted-game.js';
import { TERRAIN_IDS } from '../support/terrain-ids.js';
import { reportGarbage } from './garbage.js';
import { reportGestures } from './gestures.js';
import { reportLongLog } from './long-log.js';
import { Meter, medianCost } from './meter.js';
import { reportOverdraw } from './overdraw.js';
import { CAMERAS, playScenes } from './scenes.js';
import { reportStart } from './start.js';
import { reportWaits } from './waits.js';

/** Each quality's budget of raster, in screens. */
const RASTER = { high: 3.5, medium: 3.5, low: 1.5, best: 8 };

function caseOf(place, quality) {
  const [skin, mode] = place === 'night' ? ['summer', 'night'] : [place, 'classic'];
  const link = `quality=${quality}&skin=${skin}&mode=${mode}`;
  return [quality === 'high' ? place : `${place}-${quality}`, { link, raster: RASTER[quality] }];
}

const HIGH = { link: 'quality=high', raster: RASTER.high };
const CASES = {
  ...Object.fromEntries(
    Object.keys(RASTER).flatMap((quality) =>
      [...TERRAIN_IDS, 'night'].map((place) => caseOf(place, quality)),
    ),
  ),
  huge: { ...HIGH, board: boardOf(100, 72, 1800), cameras: ['mid'] },
  overhead: { ...HIGH, link: 'quality=high&view=overhead' },
  resting: { link: 'quality=low', raster: RASTER.low, rests: true, cameras: ['mid'] },
};

const REPORTS = {
  waits: reportWaits,
  gestures: reportGestures,
  log: reportLongLog,
  overdraw: reportOverdraw,
  garbage: reportGarbage,
  start: reportStart,
};

const known = Object.keys({ ...CASES, ...REPORTS });
// Medium lies between high and low, so a full run leaves it out.
const words =
  process.argv.length > 2 ? process.argv.slice(2) : known.filter((name) => !name.endsWith('-medium'));
const asked = words.map((word) => word.split(':'));
const unknown = asked.find(
  ([name, ...cameras]) => !known.includes(name) || cameras.some((camera) => !CAMERAS.includes(camera)),
);
if (unknown) {
  console.error(`There is no case "${unknown.join(':')}". The cases are ${known.join(', ')}.`);
  console.error(`Cameras may follow a case, as in summer:tap:won. They are ${CAMERAS.join(', ')}.`);
  process.exit(1);
}
const names = asked.map(([name]) => name);

const browser = await chromium.launch(launchOptions());
const meter = await Meter.open(browser);
const reference = await Meter.open(browser, false);
const missed = [];

/** A figure for the table, noted if it is over its budget. */
function judged(label, value, budget = Infinity) {
  if (!(value <= budget)) missed.push(`${label}: ${value.toFixed(2)}, over ${budget}`);
  return Number(value.toFixed(2));
}

const budgetsOf = (name, { raster, rests }) => ({
  raster,
  rests,
  main: name.endsWith('-best') ? Infinity : 2,
});

/** A camera's row, with costs in the reference's units. */
function rowOf(name, budgets, { raster, main, rate, unit, draws, bytes, textures, peak }) {
  const figure = (label, value, most) => ({ [label]: judged(`${name} ${label}`, value, most) });
  return {
    ...figure('raster', raster / unit.raster, budgets.raster),
    // A resting field pays for the refreshes that it skips too, so it is judged by the second, and held to the aim.
    ...figure('main', main / unit.main, budgets.rests ? Infinity : budgets.main),
    ...(budgets.rests && figure('main by the second', (main * rate) / (unit.main * 60), 1.3)),
    // Few frames a second mean a busy machine, which raises the main thread's figure and the peak.
    rate: Math.round(rate),
    ...figure('draws', draws, 16),
    ...figure('bytes', bytes, 2048),
    ...figure('MB', textures / 2 ** 20, 32),
    ...(peak && {
      ...figure('peak', peak.raster / raster, 1.6),
      ...figure('peak draws', peak.draws, 20),
      ...figure('links', peak.links, 0),
    }),
  };
}

try {
  await reference.page.goto(new URL('reference.html', import.meta.url).href);
  const units = [await reference.idle(500)];
  const gpu = await reference.page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  console.log(`Chromium ${browser.version()} on ${gpu}`);
  if (!gpu.includes('llvmpipe')) console.log('This is not llvmpipe, for which the budgets are set.');
  const rows = {};
  for (const [name, ...chosen] of asked.filter(([name]) => name in CASES)) {
    const setup = { ...CASES[name], cameras: chosen.length > 0 ? chosen : (CASES[name].cameras ?? CAMERAS) };
    for await (const [camera, costs] of playScenes(meter, reference, setup)) {
      const label = `${name}:${camera}`;
      rows[label] = rowOf(label, budgetsOf(name, setup), costs);
      console.log(label, JSON.stringify(rows[label]));
      units.push(costs.unit);
    }
  }
  if (units.length > 1) console.table(rows);
  const { raster, main } = medianCost(units);
  console.log(`One screen: ${raster.toFixed(2)} ms of raster and ${main.toFixed(2)} ms of main thread.`);
  for (const key of rows['huge:mid'] && rows['summer:mid'] ? ['raster', 'main'] : []) {
    console.log(
      `100×72 against Extreme, ${key}: ${judged(`huge ${key}`, rows['huge:mid'][key] / rows['summer:mid'][key], 1.3)}`,
    );
  }
  for (const { page } of [meter, reference]) await page.context().close();
  for (const name of names) await REPORTS[name]?.(browser, judged);
  console.log(
    `Offline file: ${judged('size', gzipSync(readFileSync(new URL(GAME_URL))).length / 1000, 450)} kB gzip`,
  );
} finally {
  await browser.close();
}
console.log(missed.length > 0 ? `Over budget:\n${missed.join('\n')}` : 'Every budget holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
