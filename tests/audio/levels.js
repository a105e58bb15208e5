// Prints the levels in docs/sound.md. Given a folder, also writes a whole game in each terrain there as WAV.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { openLab } from './harness/page.js';

async function measure(terrain) {
  const { render, only, position, during, rms, peak, decibels, minus, throughPhone, envelope } = lab;
  const pair = async (samples, level) =>
    [samples, await throughPhone(samples)].map((heard) => decibels(level(heard)).toFixed(0)).join(' / ');
  const layer = async (channel, counts) => {
    const script = [[0, 'view', position(counts), []]];
    return during((await render({ seconds: 27, terrain, volumes: only(channel), script })).mono, 3, 27);
  };
  const melody = await layer('music', { left: 270 });
  const levels = {
    ambience: await pair(await layer('ambience'), rms),
    rhythm: await pair(await layer('music', { moves: 5 }), rms),
    melody: await pair(melody, rms),
    tension: await pair(minus(await layer('music', { left: 50 }), melody), rms),
  };
  for (const [name, notice] of Object.entries(lab.everyEffect())) {
    const { mono } = await render({
      seconds: 2.5,
      terrain,
      volumes: only('effects'),
      script: [[0.5, ...notice]],
    });
    levels[name] = await pair(mono, (heard) => Math.max(...envelope(heard, 0.05)));
    if (name === 'blast') levels['blast, peak'] = await pair(mono, peak);
  }
  return levels;
}

async function recordGame([terrain, ending]) {
  const moves = lab.wholeGame(lab.PRESETS.amateur, 3, ending);
  const script = moves.map((move, index) => [index && 8 + (index * 80) / moves.length, 'view', ...move]);
  const { left, right } = await lab.render({ seconds: 98, terrain, script, seed: 5 });
  const frames = new Int16Array(2 * left.length).map(
    (_, index) => (index % 2 ? right : left)[index >> 1] * 32767,
  );
  return { rate: lab.RATE, base64: new Uint8Array(frames.buffer).toBase64() };
}

function wav({ rate, base64 }) {
  const data = Buffer.from(base64, 'base64');
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  // Sizes, then PCM in two channels, the two rates, and four bytes a frame of 16-bit samples.
  const fields = {
    4: 36 + data.length,
    16: 16,
    20: 0x2_0001,
    24: rate,
    28: 4 * rate,
    32: 0x10_0004,
    40: data.length,
  };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, data]);
}

const folder = process.argv[2];
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await openLab(page);
  const table = {};
  for (const [index, terrain] of (await page.evaluate(() => [...lab.TERRAINS.keys()])).entries()) {
    for (const [name, level] of Object.entries(await page.evaluate(measure, terrain))) {
      table[name] = { ...table[name], [terrain]: level };
    }
    if (!folder) continue;
    mkdirSync(folder, { recursive: true });
    const recording = await page.evaluate(recordGame, [terrain, index % 2 ? 'lost' : 'won']);
    writeFileSync(join(folder, `${terrain}.wav`), wav(recording));
  }
  console.log('dBFS RMS at full volume, as it is / through a phone speaker. Effects: the loudest 50 ms.');
  console.table(table);
} finally {
  await browser.close();
}
