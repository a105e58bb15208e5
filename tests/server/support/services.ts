import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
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

/** Resolves, once the program has said that it is ready, with a function that stops it. */
async function launch(program, args, ready, options) {
  const child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'C' } });
  const closed = once(child, 'close');
  let said = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        said += text;
        if (ready.test(said)) resolve();
      });
    }
    closed.then(() => reject(new Error(said)), reject);
  });
  return async () => {
    child.kill('SIGINT');
    await closed;
  };
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  return { url: `redis://127.0.0.1:${port}`, stop: await launch(findRedis(), args, /Ready to accept/) };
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
  const stop = await launch(join(findPostgres(), 'postgres'), args, /ready to accept/, options);
  return {
    url: `postgres://tester@127.0.0.1:${port}/postgres`,
    stop: () => stop().then(() => remove(folder)),
  };
}
