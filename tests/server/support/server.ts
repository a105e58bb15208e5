import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const BUILT_CLI = root('dist/cli.js');

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'iso-mines-'));
export const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/** Tests give each player an address of their own, as a proxy would report it. */
const ENVIRONMENT = {
  TRUSTED_PROXIES: '1',
  DATABASE_URL: '',
  REDIS_URL: '',
  PUBLIC_URL: '',
  PEER_ADDRESS: '',
};

/** The real executable in a process of its own, on loopback. */
export class Server {
  log = '';
  port = 0;

  constructor(cli, env = {}) {
    this.cli = cli;
    this.env = { ...process.env, ...ENVIRONMENT, ...env };
    this.data = temporaryFolder();
  }

  /** After a stop, it starts again with the same port and data. */
  async start() {
    const args = [this.cli, '--port', String(this.port), '--data', this.data];
    this.child = spawn(process.execPath, args, { env: this.env });
    this.child.stderr.on('data', (text) => {
      this.log += text;
    });
    this.exited = once(this.child, 'close');
    const failure = this.exited.then(([code]) => Promise.reject(new Error(`exit ${code}: ${this.log}`)));
    // Colyseus may speak first, of a dead process that it clears away, while requests still get a 503.
    const ready = new Promise((resolve) => {
      createInterface(this.child.stdout).on(
        'line',
        (text) => text.startsWith('ISO MINES is at') && resolve(text),
      );
    });
    const line = await Promise.race([ready, failure]);
    this.port ||= Number(/:(\d+)\//.exec(line)[1]);
    this.origin = `http://127.0.0.1:${this.port}`;
    return this;
  }

  /** The status and the text of a GET, such as `200 ok`. */
  async get(path) {
    const response = await fetch(this.origin + path, { headers: { connection: 'close' } });
    return `${response.status} ${(await response.text()).trim()}`;
  }

  /** Resolves with the exit code. */
  async stop(signal = 'SIGKILL') {
    this.child?.kill(signal);
    return (await this.exited)?.[0];
  }

  async dispose() {
    await this.stop();
    remove(this.data);
  }
}

/** A `Server` that is disposed of by the given hook, such as `onTestFinished`. */
export function serve(cli, atEnd, env = {}) {
  const server = new Server(cli, env);
  atEnd(() => server.dispose());
  return server.start();
}
