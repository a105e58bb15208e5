import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { Client } from 'pg';
import { findPostgres, findRedis } from '../../../scripts/services.js';
import { freePort } from '../../support/free-port';
import { remove, temporaryFolder } from './server';

export const hasPostgres = findPostgres() !== undefined;
export const hasRedis = findRedis() !== undefined;

if (!hasPostgres || !hasRedis) {
  const note = 'Redis or PostgreSQL is not installed; see node scripts/install-services.js';
  if (process.env.REQUIRE_SERVICES) throw new Error(note);
  console.warn(`Tests are skipped: ${note}`);
}

/** Resolves, once the program has said that it is ready, with its process id and a function that stops it. */
async function launch(program, args, ready, options) {
  const child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'C' } });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        if (ready.test(output)) resolve();
      });
    }
    closed.then(() => reject(new Error(output)), reject);
  });
  async function stop(signal = 'SIGINT') {
    child.kill(signal);
    await closed;
  }
  return { pid: child.pid, stop };
}

/** Suspends processes, whose sockets stay open. Returns a function that resumes them, once. */
export function freeze(...pids) {
  const signal = (name) => {
    for (const pid of pids) {
      try {
        process.kill(pid, name);
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
  };
  signal('SIGSTOP');
  return () => {
    signal('SIGCONT');
    pids = [];
  };
}

/** After `stop`, `start` brings it back on the same port, with only what a `SAVE` has kept. */
export async function startRedis() {
  const [port, folder] = [await freePort(), temporaryFolder()];
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start: async () => Object.assign(redis, await launch(findRedis(), args, /Ready to accept/)),
    dispose: () => redis.stop().then(() => remove(folder)),
    async command(...words) {
      const client = new Redis(redis.url);
      return client.call(...words).finally(() => client.disconnect());
    },
  };
  return redis.start();
}

/** PostgreSQL refuses to run as root, so root lends it the package's own user. */
function unprivileged() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

export async function startPostgres() {
  const folder = temporaryFolder();
  const options = { ...unprivileged(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const layout = ['-D', folder, '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  execFileSync(join(findPostgres(), 'initdb'), layout, options);
  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
  const { pid, stop } = await launch(join(findPostgres(), 'postgres'), args, /ready to accept/, options);
  const url = `postgres://tester@127.0.0.1:${port}/postgres`;
  async function connect() {
    // Stopping PostgreSQL ends a client that a failed test has left open.
    const client = new Client(url).on('error', () => {});
    await client.connect();
    return client;
  }
  async function query(text) {
    const client = await connect();
    return client.query(text).finally(() => client.end());
  }
  return {
    url,
    connect,
    query,
    /** Each connection has a process of its own, and none can start while the first is frozen. */
    async freeze() {
      const client = await connect();
      const resumeFirst = freeze(pid);
      const { rows } = await client.query('select pid from pg_stat_activity where pid <> pg_backend_pid()');
      const resumeRest = freeze(...rows.map((row) => row.pid));
      await client.end();
      return () => [resumeRest, resumeFirst].forEach((resume) => resume());
    },
    /** With SIGTERM it lets its clients finish. */
    stop: (signal) => stop(signal).then(() => remove(folder)),
  };
}
