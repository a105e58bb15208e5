import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BadInput } from './command';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
const EXECUTABLE = 'cli.js';

interface Page {
  type: string;
  plain: Buffer;
  gzipped: Buffer;
  tag: string;
}

/** Serves the built files of a folder. They are read once, so no request ever names a path on disk. */
export async function siteFrom(folder: string): Promise<RequestListener> {
  const pages = new Map<string, Page>();
  for (const name of await readdir(folder)) {
    const type = TYPES[extname(name)];
    if (!type || name === EXECUTABLE) continue;
    const plain = await readFile(join(folder, name));
    const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
    pages.set(`/${name}`, { type, plain, gzipped: gzipSync(plain), tag });
  }
  if (!pages.has('/index.html')) throw new BadInput('the game is not built; run npm run build');

  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const page = pages.get(path === '/' ? '/index.html' : path);
    response.setHeader('x-content-type-options', 'nosniff');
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
