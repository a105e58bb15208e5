import { expect, test } from '@playwright/test';
import { openLab } from '../audio/harness/page.js';

test.beforeEach(({ page }) => openLab(page));

test('every effect sounds at once, also on a phone, and a view without events plays none', async ({
  page,
}) => {
  const { silent, ...effects } = await page.evaluate(async () => {
    const { render, only, everyEffect, position, firstSound, peak, throughPhone } = lab;
    const notices = { ...everyEffect(), silent: ['view', position({ phase: 'lost' }), []] };
    const heard = {};
    for (const [name, notice] of Object.entries(notices)) {
      const { mono } = await render({ seconds: 1, volumes: only('effects'), script: [[0.3, ...notice]] });
      heard[name] = { from: firstSound(mono), phone: peak(await throughPhone(mono)) };
    }
    return heard;
  });
  expect(silent.from).toBeNull();
  for (const [name, { from, phone }] of Object.entries(effects)) {
    expect(from, name).toBeGreaterThan(0.3);
    expect(from, name).toBeLessThan(0.335);
    expect(phone, name).toBeGreaterThan(0.015);
  }
});

test('digs come from their place and differ, and a cascade rises with its size', async ({ page }) => {
  const { digs, tops } = await page.evaluate(async () => {
    const { render, only, position, opening, during, rms, envelope, strongestPitch } = lab;
    const take = (...events) => {
      const script = events.map((event, index) => [0.5 + index, 'view', position(), [event]]);
      return render({ seconds: events.length + 0.5, volumes: only('effects'), script });
    };
    const { left, right } = await take(...[0, 30, 15, 15].map((cell) => opening(1, cell)));
    const digs = [0.5, 1.5, 2.5, 3.5].map((at) =>
      [left, right].map((side) => rms(during(side, at, at + 0.1))),
    );
    const tops = [];
    for (const size of [6, 30, 300]) {
      const { mono } = await take(opening(size));
      const end = 0.02 * envelope(mono, 0.02).findLastIndex((level) => level > 0.03);
      tops.push(strongestPitch(during(mono, end - 0.05, end + 0.1), 293.66, 0, 30).pitch);
    }
    return { digs, tops };
  });
  expect(digs[0][0]).toBeGreaterThan(3 * digs[0][1]);
  expect(digs[1][1]).toBeGreaterThan(3 * digs[1][0]);
  expect(digs[2][0] / digs[2][1]).toBeCloseTo(1, 1);
  expect(Math.abs(digs[2][0] / digs[3][0] - 1)).toBeGreaterThan(0.01);
  expect(tops[1]).toBeGreaterThan(tops[0]);
  expect(tops[2]).toBeGreaterThan(tops[1]);
});

test('a blast has bass, carries on a phone speaker and ducks the music', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { render, only, everyEffect, position, during, rms, decibels, throughPhone, filtered } = lab;
    const view = position({ moves: 99, left: 1 });
    const { blast, dig } = everyEffect(view);
    const take = async (channel, notice) => {
      const script = [
        [0, 'view', view, []],
        [2, ...notice],
      ];
      return during((await render({ seconds: 4, volumes: only(channel), script })).mono, 2, 4);
    };
    const level = (samples) => decibels(rms(during(samples, 0.1, 0.5)));
    const [boom, spade] = [await take('effects', blast), await take('effects', dig)];
    return {
      bass: level(await filtered(boom, { type: 'lowpass', frequency: 120 })),
      phone: level(await throughPhone(boom)),
      digOnPhone: decibels(rms(during(await throughPhone(spade), 0.02, 0.07))),
      duck: level(await take('music', blast)) - level(await take('music', dig)),
    };
  });
  expect(heard.bass).toBeGreaterThan(-18);
  expect(heard.phone).toBeGreaterThan(-22);
  expect(heard.phone).toBeGreaterThan(heard.digOnPhone + 6);
  expect(heard.duck).toBeLessThan(-10);
});

test('rewards that come together take turns, and a new scene ends them', async ({ page }) => {
  const { second, restarted } = await page.evaluate(async () => {
    const { render, only, minus, firstSound, during, peak } = lab;
    const take = async (...script) => (await render({ seconds: 3, volumes: only('effects'), script })).mono;
    const both = ['achievement', 'level-up'].map((cue) => [0.5, 'cue', cue]);
    const restart = [0.6, 'scene', { terrain: 'summer', seed: 2, blend: false }];
    return {
      second: firstSound(minus(await take(...both), await take(both[0]))),
      restarted: peak(during(await take(...both, restart), 1.5, 3)),
    };
  });
  expect(second).toBeCloseTo(1.62, 1);
  expect(restarted).toBeLessThan(0.002);
});

test('two layouts with the same clues sound the same, whether a flag is right or wrong', async ({ page }) => {
  const { same, other } = await page.evaluate(async () => {
    const { render, board, laid, play, viewOf, minus, peak } = lab;
    const take = async (rows, moves) => {
      const script = moves.map((_, index) => {
        const { game, events } = play(laid(board(...rows)), ...moves.slice(0, index + 1));
        return [0.5 + 0.4 * index, 'view', viewOf(game), events];
      });
      return (await render({ seconds: 7, script })).left;
    };
    const moves = ['dig 0,0', 'chord 5,0', 'flag 6,0', 'flag 6,1', 'chord 5,1', 'none 6,0', 'flag 8,1'];
    const first = await take(['......*.*', '.........'], moves);
    return {
      same: peak(minus(first, await take(['.........', '......**.'], moves))),
      other: peak(minus(first, await take(['......*.*', '.........'], moves.slice(0, -1)))),
    };
  });
  expect(same).toBeLessThan(1e-5);
  expect(other).toBeGreaterThan(0.05);
});
