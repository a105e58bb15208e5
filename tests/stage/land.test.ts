import { expect, test } from 'vitest';
import { TERRAIN_IDS } from '../../src/terrains';
import { paintLand } from '../../src/terrains/land/relief';
import { paintRequestedLand } from '../../src/terrains/land/request';
import { SHEET } from '../../src/terrains/land/sheet';

const bytesOf = (pixel) => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255);

test.each(TERRAIN_IDS)('the land of %s has sky all along its top, and none along its foot', (terrain) => {
  const { width, height, bytes } = paintRequestedLand({ terrain, reach: SHEET.width, density: 0.3 });
  const airOf = (row) =>
    Array.from({ length: width }, (_, x) => bytes[((height / 2 + row) * width + x) * 4 + 3]);
  // The shader repeats the top row up the sky, so a summit that touched it would be a pillar.
  expect(Math.min(...airOf(0), ...airOf(1))).toBe(255);
  expect(Math.max(...airOf(height / 2 - 1))).toBeLessThan(190);
});

test('a ridge shades the ground on its far side from a low sun, and not from a high one', () => {
  const land = {
    heightAt: ({ x }) => Math.max(1, 30 - Math.abs(x - 200) * 3),
    paint() {},
    trees: [],
    air: 1,
  };
  const { lights, width } = paintLand(land, 400, 1);
  const [left, right] = [150, 250].map((x) => bytesOf(lights[(800 - SHEET.top) * width + x]));
  expect([left[0] > 100, right[0]]).toEqual([true, 0]);
  expect([left[2], right[2] > 100]).toEqual([0, true]);
  expect(left[1]).toBe(right[1]);
});
