import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Server } from '../server/support/server';
import { expect, Game } from './game';
import { test } from './static-host';

const SITE = 'dist/site';
const IDLE_WORKER_MS = 3000;

/**
 * A request that comes just as a new worker takes over wakes the old one, and the new one then waits until the browser
 * stops the old one as idle. Chromium never does that while a debugger is attached, so these tests do it.
 */
test.beforeEach(async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  const statuses = new Map();
  const having = (status) => [...statuses.keys()].find((id) => statuses.get(id) === status);
  let timer;
  browser.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
    clearTimeout(timer);
    const versionId = having('activated');
    // The test may have ended by then.
    const stop = () => browser.send('ServiceWorker.stopWorker', { versionId }).catch(() => {});
    if (versionId && having('installed')) timer = setTimeout(stop, IDLE_WORKER_MS);
  });
  await browser.send('ServiceWorker.enable');
});

async function visit(game, address) {
  await game.withoutWebGl();
  await game.page.goto(address);
  await game.ready();
}

/** Waits until a worker has the page. It takes over only once it holds every file. */
const kept = (page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

/** Looks for a new release, and returns how its worker ends: `activated`, or `redundant` if it gave up. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state))
      await new Promise((changed) => installing.addEventListener('statechange', changed, { once: true }));
    return installing.state;
  });

const cachedAddresses = (page) =>
  page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => name !== 'iso-mines painted');
    const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });

async function openSettings(game) {
  await game.menu('Settings');
  await expect(game.button('Export everything')).toBeVisible();
}

for (const built of ['dist', SITE]) {
  test(`from a sub-path ${built}/ installs, takes a new release at its next start, and starts offline`, async ({
    game,
    page,
    host,
  }) => {
    host.publish(built, 'first');
    await visit(game, host.url);
    await kept(page);
    await expect(page.locator('link[rel=manifest]')).toBeAttached();
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      expect(readFileSync(`${built}/${src}`).readUInt32BE(16)).toBe(Number.parseInt(sizes, 10));
    }

    await game.makeCount();
    const rows = await game.rows();
    host.publish(built, 'second');
    expect(await update(page)).toBe('activated');
    expect([await page.title(), await game.phase()]).toEqual(['first', 'playing']);
    await game.reload();
    await expect(page).toHaveTitle('second');

    host.stop();
    await game.reload();
    expect([await page.title(), await game.rows()]).toEqual(['second', rows]);
    await openSettings(game);
  });
}

test('a return waits for no answer, and other routes are left to the host', async ({ game, page, host }) => {
  await visit(game, host.url);
  await kept(page);
  host.intercept = (name, response) => !/^(api|healthz)/.test(name) || response.end(name);
  await page.goto(`${host.url}index.html?from=link#lang=ru`);
  await game.ready();
  await expect(game.button('Меню')).toBeVisible();
  for (const route of ['api/me', 'healthz']) {
    const answer = page.waitForResponse(host.url + route);
    await page.evaluate((path) => void fetch(path), route);
    expect((await answer).fromServiceWorker()).toBe(false);
  }
});

test('a cache that the browser has emptied is filled again at the next start', async ({
  game,
  page,
  host,
}) => {
  await visit(game, host.url);
  await kept(page);
  const whole = (await cachedAddresses(page)).sort();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await expect.poll(async () => (await cachedAddresses(page)).sort()).toEqual(whole);
});

test('an open tab keeps its own release, which goes when the tab has gone', async ({ game, page, host }) => {
  host.publish(SITE, 'first');
  await visit(game, host.url);
  await kept(page);
  host.publish(SITE, 'second');
  await update(page);
  const newer = new Game(await page.context().newPage());
  await visit(newer, host.url);
  await expect(newer.page).toHaveTitle('second');
  await expect(newer.page.locator('link[rel=manifest]')).toBeAttached();

  await openSettings(game);
  await expect(page).toHaveTitle('first');
  await page.close();
  await newer.reload();
  await expect.poll(async () => (await cachedAddresses(newer.page)).join()).not.toContain('-first.js');
  host.stop();
  await openSettings(newer);
});

test('a release that is cut short, or is another page, never takes over', async ({ game, page, host }) => {
  host.publish(SITE, 'first');
  await visit(game, host.url);
  await kept(page);
  host.publish(SITE, 'second');
  const anotherPage = (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in');
  const cutShort = (response) =>
    response.writeHead(200, { 'content-length': 9999 }).write('/', () => response.destroy());
  for (const [file, answer] of [
    [/^assets\/ru-/, cutShort],
    [/^assets\/ru-/, anotherPage],
    [/^index\.html/, anotherPage],
  ]) {
    // Another title is another page, so the last round's copy does not serve.
    if (answer === anotherPage) host.publish(SITE, `try${host.asked.length}`);
    host.intercept = (name, response) => file.test(name) && (answer(response), true);
    expect(await update(page)).toBe('redundant');
  }
  host.intercept = (_, response) => anotherPage(response);
  await game.reload();
  await expect(page).toHaveTitle('first');
  await openSettings(game);
});

/** A page that installs the worker of the first release, as that release's page did. */
function writeFirstRelease(folder) {
  cpSync('public', folder, { recursive: true });
  cpSync('tests/samples/service-worker-1.js', join(folder, 'sw.js'));
  const page = '<title>released</title><script>navigator.serviceWorker.register("sw.js")</script>';
  writeFileSync(join(folder, 'index.html'), page);
}

async function expectUpgrade(game, address, { upgrade, stop }) {
  const { page } = game;
  await page.goto(address);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.reload();
  await kept(page);
  await upgrade();
  await visit(game, address);
  await game.makeCount();
  const rows = await game.rows();
  // That release's copies have no hash in their keys.
  const oldCopies = async () => (await cachedAddresses(page)).filter((url) => !url.includes('?'));
  await expect.poll(oldCopies, { timeout: 30_000 }).toEqual([]);
  await stop();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  await openSettings(game);
}

test('a browser with the first release’s worker upgrades on a static host', async ({ game, host }) => {
  writeFirstRelease((host.folder = host.scratch));
  await expectUpgrade(game, host.url, { upgrade: () => (host.folder = SITE), stop: host.stop });
});

test('a browser with the first release’s worker upgrades on the game’s server', async ({ game, host }) => {
  cpSync('dist/server', join(host.scratch, 'server'), { recursive: true });
  for (const name of ['dist/cli.js', 'package.json'])
    cpSync(name, join(host.scratch, name.split('/').at(-1)));
  symlinkSync(resolve('node_modules'), join(host.scratch, 'node_modules'), 'junction');
  writeFirstRelease(join(host.scratch, 'site'));
  const server = await new Server(join(host.scratch, 'cli.js')).start();
  async function upgrade() {
    await server.stop();
    server.cli = 'dist/cli.js';
    await server.start();
  }
  try {
    await expectUpgrade(game, `${server.origin}/`, { upgrade, stop: () => server.stop() });
  } finally {
    await server.dispose();
  }
});

test('the site carries its licences, and its worker knows every chunk', () => {
  for (const name of ['pixi.js', 'preact', '@fontsource/nunito', '@colyseus/sdk'])
    expect(readFileSync(`${SITE}/NOTICES.txt`, 'utf8')).toContain(`\n${name} `);
  const worker = readFileSync(`${SITE}/sw.js`, 'utf8');
  for (const name of readdirSync(`${SITE}/assets`)) expect(worker).toContain(name.replace(/\.(br|gz)$/, ''));
});

test('the single file plays without asking for anything else', async ({ game, page }) => {
  const requests = [];
  page.on(
    'request',
    (request) => !/^(data|blob):|index\.html/.test(request.url()) && requests.push(request.url()),
  );
  await game.open();
  await game.win();
  expect(requests).toEqual([]);
  expect(await page.evaluate(async () => (await document.fonts.load('800 1em Nunito', 'Zя')).length)).toBe(2);
});

test('the single file is within 450 kB, gzipped, and carries its licences', () => {
  const file = readFileSync('dist/index.html');
  expect(gzipSync(file).length).toBeLessThanOrEqual(450_000);
  for (const name of ['pixi.js', 'preact', '@fontsource/nunito'])
    expect(String(file)).toMatch(new RegExp(`\n${name} \\d`));
});
