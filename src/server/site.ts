import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { BadInput } from './bad-input';
import { policyOf } from './policy';

const SCRIPT = 'text/javascript; charset=utf-8';
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': SCRIPT,
  '.css': 'text/css; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.txt': 'text/plain; charset=utf-8',
};
/** The best first, each with the ending of the copy that the build has made. */
const ENCODINGS = { br: '.br', gzip: '.gz' };
/** A page of the first release asks for its online client. Any version but 1 makes it tell the player to reload. */
const OUTDATED_CLIENT = 'export const version = 2;\n';

interface Page {
  type: string;
  plain: Buffer;
  encoded: [encoding: string, body: Buffer][];
  tag: string;
}

function pageOf(type: string, plain: Buffer, encoded: Page['encoded'] = []): Page {
  return { type, plain, encoded, tag: `W/"${createHash('sha256').update(plain).digest('base64url')}"` };
}

/** The files of a folder and those below it, by the paths that they are served under. */
async function readPages(folder: string): Promise<Map<string, Page>> {
  const pages = new Map<string, Page>();
  const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  for (const name of names) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const page = pageOf(type, await readFile(join(folder, name)));
    for (const [encoding, ending] of Object.entries(ENCODINGS)) {
      if (names.includes(name + ending))
        page.encoded.push([encoding, await readFile(join(folder, name + ending))]);
    }
    pages.set(`/${name.replaceAll(sep, '/')}`, page);
  }
  return pages;
}

/** Serves the site of a built folder. Its files are read once, so no request ever names a path on disk. */
export async function siteFrom(builtFolder: string): Promise<RequestListener> {
  const pages = await readPages(join(builtFolder, 'site'));
  pages.set('/online/client.js', pageOf(SCRIPT, Buffer.from(OUTDATED_CLIENT)));
  const notices = pages.get('/NOTICES.txt');
  if (notices) pages.set('/online/NOTICES.txt', notices);
  const game = pages.get('/index.html');
  if (!game) throw new BadInput('the game is not built; run npm run build');
  const policy = policyOf(game.plain.toString());

  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const page = pages.get(path === '/' ? '/index.html' : path);
    response.setHeader('x-content-type-options', 'nosniff');
    const isHashed = path.startsWith('/assets/');
    // Chunks and fonts come under the page's policy, and a copy with each would be 5 kB of the start.
    if (!(page && isHashed)) response.setHeader('content-security-policy', policy);
    response.setHeader('referrer-policy', 'same-origin');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (path === '/healthz') sendText(response, 200, 'ok');
    else if (page) sendPage(request, response, page, isHashed);
    else sendText(response, 404, 'Not found');
  };
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function accepts(request: IncomingMessage, encoding: string): boolean {
  return (request.headers['accept-encoding'] ?? '').split(',').some((entry) => {
    const [name, weight = 'q=1'] = entry.toLowerCase().replaceAll(' ', '').split(';');
    return name === encoding && Number(weight.slice('q='.length)) > 0;
  });
}

/** A file with a hash in its name never changes. */
function sendPage(request: IncomingMessage, response: ServerResponse, page: Page, isHashed: boolean): void {
  const keeping = isHashed ? 'public, max-age=31536000, immutable' : 'no-cache';
  const caching = { etag: page.tag, 'cache-control': keeping, vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === page.tag) {
    response.writeHead(304, caching).end();
    return;
  }
  const [encoding, body = page.plain] = page.encoded.find(([name]) => accepts(request, name)) ?? [];
  if (encoding) response.setHeader('content-encoding', encoding);
  response.writeHead(200, { ...caching, 'content-type': page.type, 'content-length': body.length }).end(body);
}
