import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/**
 * Writes the licence of every bundled package to a file. A page that travels alone gets them too, and any
 * other says where they are. `assetPackages` are those that no module comes from, such as a font's.
 */
export const licences = (fileName, { assetPackages = [], isSingleFile = false } = {}) => ({
  name: 'notices',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const bundled = chunks.flatMap(({ modules }) =>
      Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
    );
    const folders = new Set(bundled.flatMap((id) => PACKAGE_FOLDER.exec(id.replace('\0', ''))?.[0] ?? []));
    const all = [...folders, ...assetPackages.map((name) => join('node_modules', name))].map(noticeOf);
    const source = [
      'ISO MINES includes the following work of others.\n',
      ...all.sort((a, b) => a.localeCompare(b)),
    ].join('\n====\n\n');
    this.emitFile({ type: 'asset', fileName, source });
    const page = bundle['index.html'];
    const comment = isSingleFile ? source.replace(/-{2,}|[<>]/g, '') : `Licences: ${fileName}\n`;
    if (page) page.source += `<!--\n${comment}-->\n`;
  },
});
