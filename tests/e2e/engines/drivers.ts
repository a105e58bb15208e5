import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from '../../../scripts/browser.js';
import { freePort } from '../../support/free-port';

const VIEWPORT = { width: 900, height: 700 };

/** Playwright's and Puppeteer's pages agree on all that is used here. */
const driverOf = (page) => ({
  goto: (url) => page.goto(url),
  run: (expression) => page.evaluate(expression),
  dig: (x, y) => page.mouse.click(x, y),
  flag: (x, y) => page.mouse.click(x, y, { button: 'right' }),
  screenshot: async () => Buffer.from(await page.screenshot()),
});

/** Headless Firefox and WebKit draw no WebGL, so each gets a virtual screen. */
async function virtualScreen(atExit) {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1100x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  atExit(() => xvfb.kill());
  const [number] = await once(xvfb.stdout, 'data');
  return { ...process.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
}

async function startWebKit(atExit) {
  const env = await virtualScreen(atExit);
  const port = await freePort();
  const server = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  atExit(() => server.kill());

  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => call('GET', '/status')).toPass();
  const { sessionId } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } },
  });
  base += `/session/${sessionId}`;
  atExit(() => call('DELETE', ''));

  const perform = (type, actions) => call('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const point = (x, y, ...then) =>
    perform('pointer', [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...then]);

  return {
    goto: (url) => call('POST', '/url', { url }),
    run: (expression) => call('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    dig: (x, y) => point(x, y, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    // This driver never lets go of the right button, so the flag is set by F over the hovered cell.
    async flag(x, y) {
      await point(x, y);
      await perform('key', [
        { type: 'keyDown', value: 'f' },
        { type: 'keyUp', value: 'f' },
      ]);
    },
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
  };
}

async function startFirefox(atExit) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    headless: false,
    timeout: 90_000,
    defaultViewport: VIEWPORT,
    env: await virtualScreen(atExit),
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  atExit(() => browser.close());
  return driverOf(await browser.newPage());
}

async function startChromium(atExit) {
  const browser = await chromium.launch(launchOptions());
  atExit(() => browser.close());
  return driverOf(await browser.newPage({ viewport: VIEWPORT }));
}

/** Each engine, the programs that it needs, and how to start it. */
export const ENGINES = [
  { name: 'Chromium', needs: [], start: startChromium },
  { name: 'Firefox', needs: ['firefox-esr', 'Xvfb'], start: startFirefox },
  { name: 'WebKit', needs: ['WebKitWebDriver', 'Xvfb'], start: startWebKit },
];
