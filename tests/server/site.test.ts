import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../src/server/listen';
import { siteFrom } from '../../src/server/site';

function built(files) {
  const folder = mkdtempSync(join(tmpdir(), 'iso-mines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const FILES = {
  'site/index.html': '<p>Мины',
  'site/index.html.br': brotliCompressSync('<p>Мины'),
  'site/index.html.gz': gzipSync('<p>Мины'),
  'site/sw.js': '',
  'site/NOTICES.txt': '',
  'site/assets/stage-1a2b.js': '',
  'site/assets/nunito-1a2b.woff2': '',
  'index.html': 'The single file',
  'cli.js': '',
  'server/start.js': '',
};

async function serving(ports = [0], files = FILES) {
  const server = createServer(await siteFrom(built(files)));
  onTestFinished(() => server.close().closeAllConnections());
  return listen(server, '127.0.0.1', ports);
}

test('serves the game, compressed or not, and lets a browser keep it', async () => {
  const address = await serving();
  for (const encoding of ['br', 'gzip', 'identity']) {
    const response = await fetch(`${address}?from=link`, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8');
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(await response.text()).toBe('<p>Мины');
    const again = await fetch(address, { headers: { 'if-none-match': response.headers.get('etag') } });
    expect(again.status).toBe(304);
  }
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['br;q=0, GZIP; q=0.5', 'gzip'],
  ['gzip;q=0.0, zebra', null],
])('a browser that accepts "%s" gets %s', async (accepted, encoding) => {
  const response = await fetch(await serving(), { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
});

test('only a file with a hash in its name is kept without asking again', async () => {
  const address = await serving();
  const keepingOf = async (path) => (await fetch(address + path)).headers.get('cache-control');
  for (const path of ['assets/stage-1a2b.js', 'assets/nunito-1a2b.woff2'])
    expect(await keepingOf(path)).toBe('public, max-age=31536000, immutable');
  for (const path of ['', 'sw.js', 'online/client.js']) expect(await keepingOf(path)).toBe('no-cache');
  expect(await keepingOf('assets/stage-0000.js')).toBeNull();
});

test('answers /healthz, and nothing but the game', async () => {
  const address = await serving();
  const statusOf = async (path, method = 'GET') => (await fetch(address + path, { method })).status;
  expect(await statusOf('healthz')).toBe(200);
  expect(await statusOf('index.html', 'HEAD')).toBe(200);
  expect([await statusOf('sw.js'), await statusOf('online/client.js?0')]).toEqual([200, 200]);
  for (const path of ['cli.js', 'server/start.js', 'online/start.js']) expect(await statusOf(path)).toBe(404);
  expect(await statusOf('absent')).toBe(404);
  expect(await statusOf('', 'POST')).toBe(405);
});

test('an open page of the first release is sent an online client that is not of its version', async () => {
  const response = await fetch(`${await serving()}online/client.js?0`);
  expect(response.headers.get('content-type')).toContain('text/javascript');
  const { version } = await import(`data:text/javascript,${encodeURIComponent(await response.text())}`);
  expect(version).toBeGreaterThan(1);
});

test('a page may run its own inline script and style, and no other', async () => {
  const [script, style] = ['alert("<style>p{}</style>")', 'p{color:red}'];
  const page = `<script type="module">${script}</script><style media="all">${style}</style>`;
  const policy = (await fetch(await serving([0], { 'site/index.html': page }))).headers.get(
    'content-security-policy',
  );
  const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      `script-src 'self' ${hashOf(script)}`,
      `style-src 'self' ${hashOf(style)}`,
      "frame-ancestors 'none'",
    ]),
  );
});

test('moves on from a port in use only if it has a choice', async () => {
  const taken = Number(new URL(await serving()).port);
  await expect(serving([taken])).rejects.toThrow(`port ${taken} is in use`);
  expect((await fetch(`${await serving([taken, 0])}healthz`)).status).toBe(200);
});

test('says when the game has not been built', async () => {
  await expect(siteFrom(built({}))).rejects.toThrow('run npm run build');
});
