import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from './game';

const TYPES = {
  html: 'text/html',
  js: 'text/javascript',
  png: 'image/png',
  webmanifest: 'application/manifest+json',
};
const FOLDER = '/games/mines/';

/** A static host that has the build in a sub-folder, and can publish a new release. */
async function staticHost() {
  const host = { release: 'first' };
  const server = createServer((request, response) => {
    const name = request.url.slice(FOLDER.length) || 'index.html';
    if (!request.url.startsWith(FOLDER) || !existsSync(`dist/${name}`))
      return void response.writeHead(404).end();
    const file = readFileSync(`dist/${name}`);
    response.writeHead(200, { 'content-type': TYPES[name.split('.').at(-1)] });
    response.end(
      name === 'index.html' ? String(file).replace('<title>ISO MINES', `<title>${host.release}`) : file,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop });
}

test('from a sub-path the game installs, takes a new release at its next start, and starts offline', async ({
  game,
  page,
}) => {
  const host = await staticHost();
  try {
    await page.goto(`${host.url}#quality=low`);
    await game.ready();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await expect(page.locator('link[rel=manifest]')).toBeAttached();
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      expect(readFileSync(`dist/${src}`).readUInt32BE(16)).toBe(Number.parseInt(sizes, 10));
    }

    await game.makeCount();
    const rows = await game.rows();
    host.release = 'second';
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    expect([await page.title(), await game.phase()]).toEqual(['first', 'playing']);
    await game.reload();
    await expect(page).toHaveTitle('second');

    host.stop();
    await game.reload();
    expect([await page.title(), await game.rows()]).toEqual(['second', rows]);
  } finally {
    host.stop();
  }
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

test('the single file is within 350 kB, gzipped, and carries its licences', () => {
  const file = readFileSync('dist/index.html');
  expect(gzipSync(file).length).toBeLessThanOrEqual(350_000);
  for (const name of ['pixi.js', 'preact', '@fontsource/nunito'])
    expect(String(file)).toMatch(new RegExp(`\n${name} \\d`));
});
