// The oldest supported Firefox and its driver, from conda-forge.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { OLDEST_BROWSERS } from './compat/browsers.js';

const [, version] = OLDEST_BROWSERS.find(([name]) => name === 'firefox');
const folder = join(homedir(), '.cache', 'iso-mines', `firefox-${version}`);

export const OLD_FIREFOX = {
  name: `Firefox ${version}`,
  browser: join(folder, 'bin', 'FirefoxApp', 'firefox'),
  driver: join(folder, 'bin', 'geckodriver'),
  /** Debian's packages that it needs. */
  libraries: ['libdbus-glib-1-2', 'libxt6'],
};

export function installOldFirefox() {
  if (existsSync(OLD_FIREFOX.driver)) return;
  const packages = [`firefox=${version}`, 'geckodriver=0.33'];
  execFileSync(
    'micromamba',
    ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', ...packages],
    {
      stdio: 'inherit',
    },
  );
}
