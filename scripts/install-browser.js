// Installs Chromium where none is found: Debian's build with Mesa as root, Playwright's otherwise.
import { execSync, spawnSync } from 'node:child_process';
import { findChromium } from './browser.js';

const MESA = ['libgl1-mesa-dri', 'libegl1', 'libegl-mesa0', 'libgles2'];

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
const succeeds = (command, ...args) => spawnSync(command, args).status === 0;

if (process.getuid?.() === 0 && succeeds('apt-get', '--version')) {
  const missing = MESA.filter((name) => !succeeds('dpkg', '-s', name));
  if (!findChromium()) missing.push('chromium');
  if (missing.length > 0) {
    run(`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${missing.join(' ')}`);
  }
} else if (!findChromium()) {
  run('npx playwright install chromium');
}
