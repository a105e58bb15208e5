// `npm run bench [case…]`: the built game's cost for each frame, against the budgets of docs/performance.md.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { boardOf, GAME_URL } from '../support/scripted-game.js';
import { TERRAIN_IDS } from '../support/terrain-ids.js';
import { reportGarbage } from './garbage.js';
import { Meter, medianCost } from './meter.js';
import { reportOverdraw } from './overdraw.js';
import { playScenes } from './scenes.js';
import { reportWaits } from './waits.js';

/** Each quality's budgets. */
const QUALITIES = {
  high: { raster: 4, main: 2, blast: 1.6 },
  medium: { raster: 4, main: 2 },
  low: { raster: 1.5, main: 2 },
};

function caseOf(place, quality) {
  const [skin, mode] = place === 'night' ? ['summer', 'night'] : [place, 'classic'];
  const link = `quality=${quality}&skin=${skin}&mode=${mode}`;
  return [
    quality === 'high' ? place : `${place}-${quality}`,
    { ...QUALITIES[quality], link, mode, events: true },
  ];
}

const HIGH = { link: 'quality=high' };
const CASES = {
  huge: { ...HIGH, board: boardOf(100, 72, 1800) },
  ...Object.fromEntries(
    Object.keys(QUALITIES).flatMap((quality) =>
      [...TERRAIN_IDS, 'night'].map((place) => caseOf(place, quality)),
    ),
  ),
  overhead: { ...QUALITIES.high, link: 'quality=high&view=overhead', tile: 40 },
  resting: { link: 'quality=low', rests: true, raster: QUALITIES.low.raster },
  rim: { ...HIGH, centre: [15, 19] },
  fitted: { ...HIGH, tile: null },
};

const REPORTS = { waits: reportWaits, overdraw: reportOverdraw, garbage: reportGarbage };

const known = Object.keys({ ...CASES, ...REPORTS });
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no case "${unknown}". The cases are ${known.join(', ')}.`);
  process.exit(1);
}

const browser = await chromium.launch(launchOptions());
const meter = await Meter.open(browser);
const reference = await Meter.open(browser, false);
const missed = [];

/** A figure for the table, noted if it is over its budget. */
function judged(label, value, budget = Infinity) {
  if (!(value <= budget)) missed.push(`${label}: ${value.toFixed(2)}, over ${budget}`);
  return Number(value.toFixed(2));
}

/** A case's row, with costs in the reference's units. */
function rowOf(name, { idle, unit, panning, calm, textures, blast, cascade, fireworks }) {
  const budgets = CASES[name];
  const figure = (label, value, budget) => ({ [label]: judged(`${name} ${label}`, value, budget) });
  const peak = (key) => Math.max(blast[key], cascade[key], fireworks[key]);
  return {
    ...figure('raster', idle.raster / unit.raster, budgets.raster),
    ...figure('main', idle.main / unit.main, budgets.main),
    ...figure('pan raster', panning.raster / unit.raster),
    ...figure('pan main', panning.main / unit.main),
    ...figure('draws', calm.draws, 12),
    ...figure('bytes', calm.bytes, 2000),
    ...figure('MB', textures / 2 ** 20, 32),
    ...(blast && {
      ...figure('cascade', cascade.raster / idle.raster),
      ...figure('blast', blast.raster / idle.raster, budgets.blast),
      ...figure('fireworks', fireworks.raster / idle.raster),
      ...figure('peak draws', peak('draws'), 16),
      ...figure('links', peak('links'), 0),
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
  for (const name of names.filter((name) => name in CASES)) {
    console.log(`${name}…`);
    const result = await playScenes(meter, reference, CASES[name]);
    rows[name] = rowOf(name, result);
    units.push(result.unit);
  }
  if (units.length > 1) console.table(rows);
  const { raster, main } = medianCost(units);
  console.log(`One screen: ${raster.toFixed(2)} ms of raster and ${main.toFixed(2)} ms of main thread.`);
  for (const key of rows.huge && rows.summer ? ['raster', 'main'] : []) {
    console.log(
      `100×72 against Extreme, ${key}: ${judged(`huge ${key}`, rows.huge[key] / rows.summer[key], 1.3)}`,
    );
  }
  for (const { page } of [meter, reference]) await page.context().close();
  for (const name of names) await REPORTS[name]?.(browser);
  console.log(
    `Offline file: ${judged('size', gzipSync(readFileSync(new URL(GAME_URL))).length / 1000, 350)} kB gzip`,
  );
} finally {
  await browser.close();
}
console.log(missed.length > 0 ? `Over budget:\n${missed.join('\n')}` : 'Every budget holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
