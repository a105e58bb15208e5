import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FIRST_RELEASE = '1918225';

/** Builds the first release from git's history, once, outside the checkout. `RELEASED_DIR` names one that is built. */
export function buildFirstRelease() {
  const folder = process.env.RELEASED_DIR ?? join(tmpdir(), `iso-mines-${FIRST_RELEASE}`);
  // The last file that its build writes.
  if (existsSync(join(folder, 'dist/server/client.js'))) return folder;
  if (process.env.RELEASED_DIR)
    throw new Error(`RELEASED_DIR: ${folder} holds no build of the first release`);
  console.log(`Building ${FIRST_RELEASE} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  // Under `npm run`, these would point the inner npm back at the checkout. Vite has set `NODE_ENV` here.
  const isOuter = ([name]) => /^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV$)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOuter(entry)));
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, env, stdio: 'inherit' });
  return folder;
}
