// Installs the packages on a fresh clone, and again whenever the lock file has changed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([path, wanted]) {
  if (path === '' || wanted.optional) return true;
  const manifest = `${path}/package.json`;
  return existsSync(manifest) && read(manifest).version === wanted.version;
}

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  // No package needs a script, and this one's own would build before its time.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
