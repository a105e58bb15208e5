import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../../support/free-port';

/** Headless Firefox and WebKit draw no WebGL, so each gets a virtual screen. */
export async function virtualScreen(atExit) {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1100x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  atExit(() => xvfb.kill());
  const [number] = await once(xvfb.stdout, 'data');
  return { ...process.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
}

/** Starts a browser through a program that speaks W3C WebDriver. */
export async function startWebDriver(atExit, program, capabilities = {}) {
  const env = await virtualScreen(atExit);
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], { env });
  atExit(() => server.kill());
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));

  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(base + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => call('GET', '/status')).toPass();
  const { sessionId } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 }, ...capabilities } },
  });
  base += `/session/${sessionId}`;
  atExit(() => call('DELETE', ''));

  const perform = (type, actions) => call('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const point = (x, y, ...then) =>
    perform('pointer', [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...then]);
  const keysOf = (text) =>
    Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));

  return {
    call,
    goto: (url) => call('POST', '/url', { url }),
    run: (expression) => call('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    dig: (x, y) => point(x, y, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    // WebKit's driver never lets go of the right button, and the old Firefox's reports it as the middle one.
    async flag(x, y) {
      await point(x, y);
      await perform('key', keysOf('f'));
    },
    type: (text) => perform('key', keysOf(text)),
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
    /** All that the browser has printed. */
    output: () => output,
  };
}
