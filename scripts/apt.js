import { execSync, spawnSync } from 'node:child_process';

export const canUseApt = () => process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;

// dpkg also knows a package that was removed and left its settings behind.
const isInstalled = (name) =>
  spawnSync('dpkg', ['-s', name], { encoding: 'utf8' }).stdout?.includes(' ok installed');

/** Installs those of Debian's packages that are missing. */
export function aptInstall(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  execSync(`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${missing.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
