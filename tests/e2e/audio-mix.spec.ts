import { expect, test } from '@playwright/test';
import { openLab } from '../audio/harness/page.js';

test.beforeEach(({ page }) => openLab(page));

test('a blast over every layer and every effect does not clip in any terrain', async ({ page }) => {
  const peaks = await page.evaluate(async () => {
    const { render, everyEffect, position, peak, TERRAINS } = lab;
    const view = position({ moves: 99, left: 1 });
    const script = [
      [0, 'view', view, []],
      ...Object.values(everyEffect(view)).map((notice) => [3.08, ...notice]),
    ];
    const found = [];
    for (const terrain of TERRAINS.keys()) {
      const { left, right } = await render({ seconds: 5, terrain, script, rate: 48_000 });
      found.push(Math.max(peak(left), peak(right)));
    }
    return found;
  });
  expect(Math.min(...peaks)).toBeGreaterThan(0.6);
  expect(Math.max(...peaks)).toBeLessThan(0.98);
});

test('no note clicks as it starts, strikes again, ends, is cut short or is stolen', async ({ page }) => {
  const bends = await page.evaluate(async () => {
    const { RATE, createVoicePool, createNoise, sharpestBend, peak, TERRAINS } = lab;
    const take = async (begin) => {
      const context = new OfflineAudioContext(1, 1.5 * RATE, RATE);
      begin(context, createVoicePool(context, createNoise(context, Math.random)));
      const samples = (await context.startRendering()).getChannelData(0);
      return sharpestBend(samples) / peak(samples);
    };
    // Each envelope on a low sine, whose own bends are slight enough for a click to stand out.
    const notes = (list, later) =>
      take((context, voices) => {
        const play = (more) => {
          const sines = more.map((note) => ({ ...note, wave: 'sine', hz: 101, cutoff: undefined }));
          voices.play(sines, context.currentTime + 0.01, context.destination);
          voices.advance();
        };
        play(list);
        void context.suspend(0.3).then(() => {
          later?.(voices, play);
          return context.resume();
        });
      });
    const held = { level: 0.1, hold: 1, decay: 0.1 };
    const found = {
      cut: await notes([held], (voices) => voices.clear(0.12)),
      stolen: await notes([held], (_, play) => play(Array(60).fill({ level: 0, decay: 1 }))),
      again: await notes([{ level: 0.1, decay: 0.04, strikes: [0, 0.013, 0.034].map((at) => [at, 1]) }]),
      unfaded: await take((context) => {
        const tone = new OscillatorNode(context, { frequency: 101 });
        tone.connect(context.destination);
        tone.start();
        tone.stop(0.3);
      }),
    };
    for (const [id, { lead, chime, ground, drums }] of TERRAINS) {
      const all = [...lead(440, 0.375), ...chime(440), ...ground, ...drums.flatMap((drum) => drum.notes)];
      for (const [index, note] of all.entries()) found[`${id} ${index}`] = await notes([note]);
    }
    return found;
  });
  const { unfaded, ...faded } = bends;
  expect(unfaded).toBeGreaterThan(0.5);
  for (const [name, bend] of Object.entries(faded)) expect(bend, name).toBeLessThan(0.03);
});

test('mute, zero volumes and pause fade to exact silence, and sound returns', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { render, FULL, only, everyEffect, position, during, peak, sharpestBend } = lab;
    const [view, paused] = ['playing', 'paused'].map((phase) => position({ moves: 99, left: 1, phase }));
    const ways = {
      mute: [['volumes', { ...FULL, muted: true }], view],
      zero: [['volumes', { ...only('music'), music: 0 }], view],
      pause: [['view', paused, []], paused],
    };
    const found = {};
    for (const [name, [hush, shown]] of Object.entries(ways)) {
      const script = [
        [0, 'view', view, []],
        [1, ...hush],
        ...Object.values(everyEffect(shown)).map((notice) => [1.5, ...notice]),
        [3, 'volumes', FULL],
        [3, 'view', view, []],
      ];
      const { left } = await render({ seconds: 4.5, terrain: 'mars', script });
      found[name] = {
        edge: sharpestBend(during(left, 1, 1.2)) / sharpestBend(during(left, 0.6, 1)),
        quiet: peak(during(left, 1.15, 3)),
        back: peak(during(left, 3.3, 4.5)),
      };
    }
    return found;
  });
  for (const [name, { edge, quiet, back }] of Object.entries(heard)) {
    expect(edge, name).toBeLessThan(1.5);
    expect(quiet, name).toBe(0);
    expect(back, name).toBeGreaterThan(0.02);
  }
});

test('a moved volume plays a sample at its new level', async ({ page }) => {
  for (const channel of ['music', 'effects']) {
    const [half, full] = await page.evaluate(async (channel) => {
      const { render, only, during, peak } = lab;
      const volumes = (volume) => ({ ...only(channel), [channel]: volume });
      const script = [0.5, 1].map((volume) => [2 * volume, 'volumes', volumes(volume)]);
      const { mono } = await render({ seconds: 3, volumes: volumes(0.45), script });
      return [1, 2].map((at) => peak(during(mono, at + 0.1, at + 0.5)));
    }, channel);
    expect(half).toBeGreaterThan(0.005);
    expect(full / half).toBeGreaterThan(3);
  }
});

test('live nodes stay flat over 100 games, and effects still play after them', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { render, watchNodes, wholeGame, PRESETS, TERRAINS, everyEffect, during, peak } = lab;
    const nodes = watchNodes();
    const live = [];
    const script = [];
    let at = 0;
    // Four rounds of 25 games at about a game a second, each followed by the same rest.
    for (let game = 0; game < 100; game++) {
      script.push([
        at,
        'scene',
        { terrain: [...TERRAINS.keys()][game % TERRAINS.size], seed: game, blend: false },
      ]);
      const moves = wholeGame(PRESETS.beginner, game, game % 2 ? 'lost' : 'won');
      moves.forEach((move, index) => script.push([at + 0.1 * (index >> 2), 'view', ...move]));
      at = script.at(-1)[0] + 0.1;
      if (game % 25 < 24) continue;
      script.push([at, 'scene', { terrain: 'neon', seed: 0, blend: false }], [at, 'view', ...moves[0]]);
      at += 8;
      script.push([at, 'call', () => live.push(nodes.live.size)]);
    }
    script.push([at + 0.1, ...everyEffect().dig]);
    const { mono } = await render({ seconds: at + 1, script });
    const dig = peak(during(mono, at + 0.1, at + 0.3)) / peak(during(mono, at - 0.2, at + 0.1));
    return { live, most: nodes.most, started: nodes.started, dig };
  });
  expect(heard.started).toBeGreaterThan(3000);
  expect(heard.live).toHaveLength(4);
  expect(Math.max(...heard.live)).toBeLessThan(75);
  expect(heard.most).toBeLessThan(450);
  expect(heard.dig).toBeGreaterThan(2);
});
