import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/build/service-worker.js';
import { test as base } from './game';

const TYPES = {
  html: 'text/html',
  js: 'text/javascript',
  css: 'text/css',
  png: 'image/png',
  webmanifest: 'application/manifest+json',
  woff2: 'font/woff2',
};
const SUB_PATH = '/games/mines/';

/** A plain static host with a folder at a sub-path. */
class StaticHost {
  folder = 'dist/site';
  /** The names of the files that were asked for. */
  asked = [];
  /** Answers in place of the host if it returns true. */
  intercept = (_name, _response) => false;
  scratch = mkdtempSync(join(tmpdir(), 'iso-mines-host-'));

  server = createServer((request, response) => {
    const name = request.url.split('?')[0].slice(SUB_PATH.length) || 'index.html';
    this.asked.push(name);
    if (this.intercept(name, response)) return;
    const path = join(this.folder, name);
    if (!request.url.startsWith(SUB_PATH) || !existsSync(path)) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[name.split('.').at(-1)] }).end(readFileSync(path));
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
  }

  stop = () => this.server.close().closeAllConnections();

  /** Replaces the folder with a release of a build that has this title, and other names for all its scripts. */
  publish(built, title) {
    this.folder = join(this.scratch, title);
    mkdirSync(join(this.folder, 'assets'), { recursive: true });
    const assets = existsSync(`${built}/assets`) ? readdirSync(`${built}/assets`) : [];
    const kept = assets.filter((name) => !/\.(br|gz)$/.test(name)).map((name) => `assets/${name}`);
    const rename = (text) => text.replace(/(-[\w-]{8})\.js\b/g, `$1-${title}.js`);
    const names = ['index.html', ...readdirSync('public'), ...kept];
    for (const name of names) {
      const file = readFileSync(join(built, name));
      const text =
        /\.(js|html)$/.test(name) && rename(String(file)).replace('<title>ISO MINES', `<title>${title}`);
      writeFileSync(join(this.folder, rename(name)), text || file);
    }
    writeServiceWorker(this.folder, names.map(rename));
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.stop();
    rmSync(host.scratch, { recursive: true });
  },
});
