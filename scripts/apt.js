import { execSync, spawnSync } from 'node:child_process';

const succeeds = (command, ...args) => spawnSync(command, args).status === 0;

export const canUseApt = () => process.getuid?.() === 0 && succeeds('apt-get', '--version');

/** Installs those of Debian's packages that are missing. */
export function aptInstall(names) {
  const missing = names.filter((name) => !succeeds('dpkg', '-s', name));
  if (missing.length === 0) return;
  execSync(`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${missing.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
