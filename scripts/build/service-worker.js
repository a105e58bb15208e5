import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = new URL('sw.js', import.meta.url);

/** Writes the service worker that keeps these files of a folder, and knows each by its hash. */
export function writeServiceWorker(folder, names) {
  const hashOf = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  const files = Object.fromEntries(names.map((name) => [name === 'index.html' ? '' : name, hashOf(name)]));
  const list = `const FILES = ${JSON.stringify(files, null, 2)};`;
  writeFileSync(join(folder, 'sw.js'), `${list}\n\n${readFileSync(SOURCE, 'utf8')}`);
}

export function serviceWorker() {
  let publicFolder;
  return {
    name: 'service-worker',
    configResolved({ publicDir }) {
      publicFolder = publicDir;
    },
    writeBundle({ dir }, bundle) {
      const built = Object.keys(bundle).filter((name) => name !== 'NOTICES.txt');
      writeServiceWorker(
        dir,
        [...built, ...readdirSync(publicFolder)].sort((a, b) => a.localeCompare(b)),
      );
    },
  };
}
