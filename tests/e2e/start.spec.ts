import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { BUILT_CLI, Server } from '../server/support/server';
import { TERRAIN_IDS } from '../support/terrain-ids.js';
import { expect, PHONE, QUICK } from './game';
import { test as base } from './static-host';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await new Server(BUILT_CLI).start();
    await use(server);
    await server.dispose();
  },
});

// The worker would fetch every file, and hide a failure.
test.use({ ...PHONE, serviceWorkers: 'block' });

const storeSettings = (game, settings) =>
  game.store(
    'settings',
    JSON.stringify({ format: 'iso-mines-settings', version: 1, data: { ...QUICK, ...settings } }),
  );

test('the page looks like the game before any script has come', async ({ page, host }) => {
  host.intercept = (name) => name !== 'index.html';
  await page.goto(host.url, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const session = await page.context().newCDPSession(page);
  const { data, width } = PNG.sync.read(
    Buffer.from((await session.send('Page.captureScreenshot')).data, 'base64'),
  );
  const strongest = (x, y) => {
    const colour = [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
  };
  expect([strongest(300, 20), strongest(180, 400)]).toEqual(['blue', 'green']);
});

for (const [link, language] of [
  ['level=extreme', 'en'],
  ['level=extreme&lang=ru&skin=mars', 'ru'],
]) {
  test(`#${link} is playable on few bytes, with every script asked for by the page`, async ({
    game,
    page,
    server,
  }) => {
    await storeSettings(game, {});
    await page.goto(`${server.origin}/#${link}`, { waitUntil: 'commit' });
    await page.waitForFunction(() => window.isoMines);
    const readyAt = await page.evaluate(() => window.isoMines.ready.then(() => performance.now()));
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const { files, named } = await page.evaluate(() => ({
      files: ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.toJSON()),
      ),
      named: [...document.querySelectorAll('script[src], link[rel=modulepreload]:not([as])')].map(
        (tag) => tag.src ?? tag.href,
      ),
    }));
    // The worker takes the page's files from the browser's cache.
    const before = files.filter(({ startTime, transferSize }) => startTime < readyAt && transferSize > 0);
    const scripts = before.map(({ name }) => name).filter((name) => name.endsWith('.js'));
    expect(scripts.filter((name) => !named.includes(name))).toEqual([]);
    expect(
      scripts
        .join(' ')
        .match(/\/(en|ru|look)-/g)
        .sort(),
    ).toEqual([`/${language}-`, '/look-'].sort());
    expect(before.length).toBeLessThanOrEqual(language === 'en' ? 7 : 10);
    expect(before.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(190_000);
    await expect(page.locator('#stage canvas')).toBeVisible();
    await expect(page.locator('#loading')).toHaveCount(0);
    await expect(page.locator('body')).toHaveCSS('font-family', /^Nunito/);
  });
}

test('a worker paints each terrain, and the page paints the same where there is no worker', async ({
  game,
  page,
  host,
}) => {
  await storeSettings(game, { motion: 'reduced' });
  await page.addInitScript(() => {
    // A worker may take any time on a busy machine.
    const wait = setTimeout;
    window.setTimeout = (act, ms, ...rest) => wait(act, ms === 2000 ? 60_000 : ms, ...rest);
    if (location.search) delete window.OffscreenCanvas;
    // oxlint-disable-next-line typescript/unbound-method
    const { clip } = CanvasRenderingContext2D.prototype;
    window.clips = 0;
    CanvasRenderingContext2D.prototype.clip = function (...path) {
      window.clips++;
      clip.apply(this, path);
    };
  });
  /** How many sprites the page itself has painted by its first frame. */
  async function visit(terrain, search = '') {
    await page.goto('about:blank');
    await page.goto(`${host.url}${search}#level=beginner&seed=5&hour=noon&quality=low&skin=${terrain}`);
    return page.evaluate(() => window.isoMines.ready.then(() => window.clips));
  }
  async function picture() {
    await expect(page.locator('#loading')).toHaveCount(0);
    const { x, y } = await game.locate(4, 4);
    return PNG.sync.read(await page.screenshot({ clip: { x: x - 40, y: y - 40, width: 80, height: 80 } }))
      .data;
  }
  expect(await visit('summer', '?alone')).toBeGreaterThan(20);
  const alone = await picture();
  expect(await visit('summer')).toBe(0);
  const helped = await picture();
  const difference = alone.reduce((sum, value, place) => sum + Math.abs(value - helped[place]), 0);
  expect(difference / alone.length).toBeLessThan(1);
  for (const terrain of TERRAIN_IDS.slice(1)) expect([terrain, await visit(terrain)]).toEqual([terrain, 0]);
});

const FAILURES = {
  'does not come': (response) => response.writeHead(503).end(),
  // Every browser remembers this one, as older ones remember any failed import.
  'comes broken': (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end('<p>'),
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  const failing = (pattern) => (name, response) => pattern.test(name) && answer(response);
  async function retry(game, host) {
    await expect(game.text(/did not load/)).toBeVisible();
    host.intercept = () => false;
    await game.tapAfterPause(game.button('Try again'));
  }

  test(`a screen or a language that ${failure} gets a retry, and the game is kept`, async ({
    game,
    page,
    host,
  }) => {
    await game.withoutWebGl();
    await page.goto(host.url);
    await game.ready();
    await game.makeCount();
    const rows = await game.rows();
    host.intercept = failing(/^assets\/settings-/);
    await game.menu('Settings');
    const reloaded = failure === 'comes broken' && page.waitForEvent('load');
    await retry(game, host);
    if (await reloaded) await game.menu('Settings');

    host.intercept = failing(/^assets\/ru-/);
    await page.getByRole('radio', { name: 'Русский' }).tap();
    await retry(game, host);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await game.ready();
    if (!reloaded) await game.press('Escape', 'Escape');
    if ((await game.phase()) === 'paused') await game.press('p');
    await expect.poll(game.rows).toEqual(rows);
  });

  test(`a terrain that ${failure} leaves a game to play, and gets a retry`, async ({ game, page, host }) => {
    await storeSettings(game, {});
    host.intercept = failing(/^assets\/look-/);
    await page.goto(host.url);
    await game.ready();
    await expect(page.locator('.plain-grid')).toBeVisible();
    await expect(game.button('Try again')).toBeVisible();
    // The game also tries by itself, and may be the first.
    host.intercept = () => false;
    await page.evaluate(() => document.querySelector('.message button')?.click());
    await expect(page.locator('#stage canvas')).toBeVisible();
    await expect(game.text(/did not load/)).toHaveCount(0);
  });
}

test('a part that the start itself waits for gets a retry', async ({ game, page, host }) => {
  await game.withoutWebGl();
  await game.store('expedition', readFileSync('tests/samples/expedition-1.json', 'utf8'));
  host.intercept = (name, response) => name.startsWith('assets/expedition-') && response.writeHead(503).end();
  await page.goto(host.url);
  await expect(game.text(/did not load/)).toBeVisible();
  host.intercept = () => false;
  await game.button('Try again').tap();
  await game.ready();
  await expect(game.button('Menu')).toBeVisible();
});

test('a screen waits for its styles, and gets a retry if they do not come', async ({ game, page, host }) => {
  await game.withoutWebGl();
  host.intercept = (name, response) => name.endsWith('.css') && response.writeHead(503).end();
  await page.goto(host.url);
  await game.ready();
  await game.menu('Settings');
  await expect(game.text(/did not load/)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Русский' })).toHaveCount(0);
  host.intercept = () => false;
  await game.tapAfterPause(game.button('Try again'));
  await expect(page.getByRole('radio', { name: 'Русский' })).toBeVisible();
  expect(
    await page.locator('link[rel=stylesheet]').evaluate(({ sheet }) => sheet.cssRules.length),
  ).toBeGreaterThan(99);
});

test('one retry serves every part that failed', async ({ game, page, host }) => {
  await game.withoutWebGl();
  host.intercept = (name, response) =>
    /^assets\/(worker|jobs|sound|result)-/.test(name) && response.writeHead(503).end();
  await page.goto(`${host.url}#level=beginner&noguess=1`);
  await game.ready();
  await expect(game.button('Try again')).toBeVisible();
  const dug = game.send('dig', 4, 4);
  await expect.poll(() => host.asked.join()).toContain('/jobs-');
  host.intercept = () => false;
  host.asked = [];
  await expect(async () => {
    await page.evaluate(() => document.querySelector('.message button:not([aria-label])')?.click());
    for (const part of ['jobs', 'sound', 'result']) expect(host.asked.join()).toContain(`/${part}-`);
  }).toPass();
  await dug;
  expect(await game.phase()).not.toBe('ready');
});

test('a profile, a game and a run of the first release carry on in the served site', async ({
  game,
  page,
  server,
}) => {
  const sample = (name) => readFileSync(`tests/samples/${name}-1.json`, 'utf8');
  for (const name of ['profile', 'settings', 'game']) await game.store(name, sample(name));
  await game.store('expedition', sample('expedition'));
  await game.withoutWebGl();
  await page.goto(server.origin);
  await game.ready();
  expect(await game.profile()).toMatchObject({ xp: 492, level: 4, games: 3, wins: 2 });
  await expect(game.text('Caches 1/2')).toBeVisible();
  await game.button('Resume').last().tap();
  await game.until('playing');

  await page.goto(`${server.origin}/healthz`);
  await page.evaluate(() => localStorage.removeItem('iso-mines:expedition'));
  await page.goto(server.origin);
  await game.ready();
  expect(await game.state()).toMatchObject({ height: 11, minesLeft: 8, score: 2420 });
});
