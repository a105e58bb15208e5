import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BadInput } from './bad-input';
import { policyOf } from './policy';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
};
const EXECUTABLE = 'cli.js';
/** Served under another path than they have on disk, so that a static copy of the folder offers no online play. */
const ONLINE_FILES = { '/online/client.js': 'server/client.js', '/online/NOTICES.txt': 'server/NOTICES.txt' };

interface Page {
  type: string;
  plain: Buffer;
  gzipped: Buffer;
  tag: string;
}

/** Serves the built files of a folder. They are read once, so no request ever names a path on disk. */
export async function siteFrom(folder: string): Promise<RequestListener> {
  const pages = new Map<string, Page>();
  const files = (await readdir(folder)).map((name) => [`/${name}`, name] as const);
  for (const [path, name] of [...files, ...Object.entries(ONLINE_FILES)]) {
    const type = TYPES[extname(name)];
    if (!type || name === EXECUTABLE || !existsSync(join(folder, name))) continue;
    const plain = await readFile(join(folder, name));
    const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
    pages.set(path, { type, plain, gzipped: gzipSync(plain), tag });
  }
  const game = pages.get('/index.html');
  if (!game) throw new BadInput('the game is not built; run npm run build');
  const policy = policyOf(game.plain.toString());

  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const page = pages.get(path === '/' ? '/index.html' : path);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('content-security-policy', policy);
    response.setHeader('referrer-policy', 'same-origin');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (path === '/healthz') sendText(response, 200, 'ok');
    else if (page) sendPage(request, response, page);
    else sendText(response, 404, 'Not found');
  };
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function sendPage(request: IncomingMessage, response: ServerResponse, page: Page): void {
  const caching = { etag: page.tag, 'cache-control': 'no-cache', vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === page.tag) {
    response.writeHead(304, caching).end();
    return;
  }
  const gzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
  const body = gzip ? page.gzipped : page.plain;
  if (gzip) response.setHeader('content-encoding', 'gzip');
  response.writeHead(200, { ...caching, 'content-type': page.type, 'content-length': body.length }).end(body);
}
