import { expect, test } from '@playwright/test';
import { TERRAIN_IDS as TERRAINS } from '../../src/terrains';
import { openLab } from '../audio/harness/page.js';

/** The first bar starts at 0.1 s, and the limiter delays everything by 6 ms. */
const FIRST_BAR = 0.106;
const BAR = 3;
const offGrid = (time, step) => Math.abs(time - FIRST_BAR - Math.round((time - FIRST_BAR) / step) * step);

test.beforeEach(({ page }) => openLab(page));

const drumOnsets = (page, terrain, script = []) =>
  page.evaluate(
    async ([terrain, script]) => {
      const { render, only, position, onsets, throughPhone } = lab;
      script.push([0, 'view', position({ moves: 5 }), []]);
      const { mono } = await render({ seconds: 16, terrain, volumes: only('music'), script });
      return onsets(await throughPhone(mono), 0.008);
    },
    [terrain, script],
  );

test('the drums strike on the sixteenths of 80 BPM in every terrain', async ({ page }) => {
  for (const terrain of TERRAINS) {
    const found = await drumOnsets(page, terrain);
    expect(found.length, terrain).toBeGreaterThan(9);
    expect(Math.max(...found.map((time) => offGrid(time, BAR / 16))), terrain).toBeLessThan(0.025);
    expect(found.filter((time) => offGrid(time, BAR) < 0.025).length, terrain).toBeGreaterThan(3);
  }
});

test('short stalls change no beat, and a long one ends in no burst', async ({ page }) => {
  const steady = await drumOnsets(page, 'desert');
  const stalls = [1.4, 2.9, 4.4, 5.7, 8.9, 11.3].map((time) => [time, 'stall', 0.6]);
  expect(await drumOnsets(page, 'desert', stalls)).toEqual(steady);

  const after = (await drumOnsets(page, 'desert', [[2, 'stall', 8]])).filter((time) => time > 4);
  expect(after[0]).toBeCloseTo(FIRST_BAR + 4 * BAR, 1);
  expect(Math.max(...after.map((time) => offGrid(time, BAR / 16)))).toBeLessThan(0.025);
});

test('the melody keeps to a pentatonic scale in every terrain', async ({ page }) => {
  const scales = {
    summer: [293.66, 0, 2, 4, 7, 9],
    autumn: [440, 0, 3, 5, 7, 10],
    winter: [392, 0, 2, 4, 7, 9],
    desert: [329.63, 0, 2, 5, 7, 10],
    mars: [261.63, 0, 3, 5, 8, 10],
    neon: [369.99, 0, 3, 5, 7, 10],
  };
  for (const [terrain, [root, ...steps]] of Object.entries(scales)) {
    const pitches = await page.evaluate(
      async ([terrain, root]) => {
        const { render, only, position, during, strongestPitch } = lab;
        const script = [[0, 'view', position({ left: 270 }), []]];
        const { mono } = await render({ seconds: 18.2, terrain, seed: root, volumes: only('music'), script });
        const eighths = Array.from({ length: 48 }, (_, index) => 0.1 + 0.375 * index);
        const heard = eighths.map((at) => strongestPitch(during(mono, at + 0.14, at + 0.36), root, -5, 19));
        return heard.filter(({ strength }) => strength > 0.015).map(({ pitch }) => pitch);
      },
      [terrain, root],
    );
    expect(
      pitches.filter((pitch) => !steps.includes((pitch + 12) % 12)),
      terrain,
    ).toEqual([]);
    expect(new Set(pitches).size, terrain).toBeGreaterThan(2);
  }
});

test('on Extreme each layer fades in on the bar after its threshold, and not a move sooner', async ({
  page,
}) => {
  const cases = {
    rhythm: [{ moves: 1 }, { moves: 4 }, { moves: 5 }],
    'melody by moves': [{ moves: 5 }, { moves: 24 }, { moves: 25 }],
    'melody by cells': [{ left: 500 }, { left: 271 }, { left: 270 }],
    tension: [{ left: 200 }, { left: 108 }, { left: 107 }],
  };
  for (const [layer, counts] of Object.entries(cases)) {
    const heard = await page.evaluate(async (counts) => {
      const { render, position, minus, firstSound, during, rms } = lab;
      const takes = [];
      for (const later of counts) {
        const script = [counts[0], later].map((count, second) => [second, 'view', position(count), []]);
        takes.push((await render({ seconds: 6, script })).mono);
      }
      const added = minus(takes[2], takes[0]);
      return {
        early: firstSound(minus(takes[1], takes[0])),
        from: firstSound(added),
        fade: rms(during(added, 3.1, 3.15)) / rms(during(added, 4, 6)),
        level: rms(during(added, 4, 6)),
      };
    }, counts);
    expect(heard.early, layer).toBeNull();
    expect(heard.from, layer).toBeGreaterThan(FIRST_BAR + BAR - 0.01);
    expect(heard.from, layer).toBeLessThan(FIRST_BAR + BAR + 0.15);
    expect(heard.fade, layer).toBeLessThan(0.6);
    expect(heard.level, layer).toBeGreaterThan(0.005);
  }
});

test('tension rises towards the last cell, and the music leaves with the game', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { render, only, position, minus, during, rms, strongestPitch } = lab;
    const take = async (left) => {
      const fresh = position({ moves: 0, phase: 'ready' });
      const script = [position({ left }), fresh].map((view, index) => [4 * index, 'view', view, []]);
      return (await render({ seconds: 13, volumes: only('music'), script })).mono;
    };
    const [calm, early, late] = [await take(200), await take(107), await take(1)];
    const describe = (mono) => {
      const drone = during(minus(mono, calm), 2.4, 3);
      return { level: rms(drone), pitch: strongestPitch(drone, 146.83, -2, 10).pitch };
    };
    return { early: describe(early), late: describe(late), after: rms(during(late, 11, 13)) };
  });
  expect(heard.late.pitch).toBeGreaterThan(heard.early.pitch + 7);
  expect(heard.late.level).toBeGreaterThan(heard.early.level * 1.5);
  expect(heard.after).toBeLessThan(1e-4);
});

test('the wind that is heard is the wind in the grass', async ({ page }) => {
  const likeness = await page.evaluate(async () => {
    const { render, only, position, envelope, filtered, correlation, gustAt, windOf } = lab;
    // After a loss the wildlife is quiet, which leaves the wind alone above the drone.
    const script = [[0, 'view', position({ phase: 'lost' }), []]];
    const { mono } = await render({ seconds: 22, volumes: only('ambience'), script });
    const levels = envelope(await filtered(mono, { type: 'highpass', frequency: 1500 }), 0.25).slice(8);
    const gusts = (late) => levels.map((_, index) => gustAt(windOf(1), 2.125 + index / 4 + late));
    return [-0.5, 0, 0.5].map((late) => correlation(levels, gusts(late)));
  });
  expect(likeness[1]).toBeGreaterThan(0.97);
  expect(Math.max(...likeness)).toBe(likeness[1]);
});

test('every terrain has its own ambience at a like level, and an unknown one is Summer', async ({ page }) => {
  const heard = await page.evaluate(
    async (terrains) => {
      const { render, filtered, rms, decibels } = lab;
      const results = [];
      for (const terrain of terrains) {
        const { mono } = await render({ seconds: 9, terrain });
        const bands = [];
        for (const frequency of [90, 250, 700, 1800, 4500]) {
          const band = { type: 'bandpass', frequency, Q: 2 };
          bands.push(decibels(rms(await filtered(mono, band, band)) / rms(mono)));
        }
        results.push({ level: decibels(rms(mono)), bands });
      }
      return results;
    },
    [...TERRAINS, 'constructor'],
  );
  const apart = (a, b) => Math.max(...a.bands.map((level, band) => Math.abs(level - b.bands[band])));
  expect(apart(heard.pop(), heard[0])).toBeLessThan(0.01);
  heard.forEach((one, index) => {
    expect(Math.abs(one.level + 33), TERRAINS[index]).toBeLessThan(3);
    for (const other of heard.slice(0, index)) expect(apart(one, other), TERRAINS[index]).toBeGreaterThan(4);
  });
});
