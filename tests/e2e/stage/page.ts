import { test as base, expect } from '@playwright/test';
import { buildHarness, openHarness } from './build.js';

export { TERRAIN_IDS as TERRAINS } from '../../../src/terrains';

/** A frame's pixels, at one to the CSS pixel. */
export class Picture {
  constructor(width, bytes) {
    this.width = width;
    this.bytes = bytes;
  }

  at(x, y) {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.bytes.subarray(start, start + 3)];
  }

  /** The points of a box about a cell's centre, whose sides are given in tile widths. */
  static points({ x, y, tileWidth }, left, top, right, bottom) {
    const span = (middle, from, to) =>
      Array.from(
        { length: Math.round((to - from) * tileWidth) },
        (_, step) => middle + from * tileWidth + step,
      );
    return span(x, left, right).flatMap((column) => span(y, top, bottom).map((row) => [column, row]));
  }

  colors(place, ...box) {
    return Picture.points(place, ...box).map(([x, y]) => this.at(x, y));
  }

  /** The share of some rows' pixels that differ visibly from another picture's. */
  differenceFrom(other, top = 0, bottom = this.bytes.length / 4 / this.width) {
    let changed = 0;
    for (let byte = top * this.width * 4; byte < bottom * this.width * 4; byte += 4) {
      if ([0, 1, 2].some((channel) => Math.abs(this.bytes[byte + channel] - other.bytes[byte + channel]) > 6))
        changed++;
    }
    return changed / ((bottom - top) * this.width);
  }
}

/** Draws a frame `ms` later, and reads it. */
export async function shoot(page, ms = 16) {
  const [width, text] = await page.evaluate(async (later) => {
    window.advance(later);
    const source = document.querySelector('canvas');
    const pen = new OffscreenCanvas(source.width, source.height).getContext('2d', {
      willReadFrequently: true,
    });
    pen.drawImage(source, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([pen.getImageData(0, 0, source.width, source.height).data]));
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return [source.width, reader.result.split(',')[1]];
  }, ms);
  return new Picture(width, Buffer.from(text, 'base64'));
}

/** Draws a stage's first frame, which has no clouds, and asks for another. */
export async function passFirstFrame(page) {
  await shoot(page);
  await page.evaluate(() => window.harness.stage.setFocus({ cell: null, pressed: [] }));
}

export const start = (page, options) => page.evaluate((game) => window.harness.start(game), options);
export const setLook = (page, look) => page.evaluate((changes) => window.harness.setLook(changes), look);
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each cell's tile, healing and place, for those well inside the viewport. */
export function cellsOn(page) {
  return page.evaluate(() => {
    const { stage, view, healingAt } = window.harness;
    const isIn = (value, span, margin) => value > margin && value < span - margin;
    return Array.from(view().tiles, (tile, cell) => ({
      tile,
      cell,
      healing: healingAt(cell),
      ...stage.camera.locate(cell),
    })).filter(
      ({ x, y, tileWidth }) => isIn(x, innerWidth, tileWidth / 2) && isIn(y, innerHeight, tileWidth / 2),
    );
  });
}

/** `open` loads the harness, after any scripts that are given. A test fails if the page or WebGL complains. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  script: [async ({}, use) => use(await buildHarness()), { scope: 'worker' }],
  open: async ({ page, script }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (/INVALID_|PixiJS/.test(message.text())) complaints.push(message.text());
    });
    await use((...before) => openHarness(page, script, before));
    expect(complaints).toEqual([]);
  },
});

export { expect };
