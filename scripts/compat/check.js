// Fails on script, Web APIs and CSS that the oldest supported browsers lack. Takes a folder, or checks src.
import { readdirSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { checkScripts } from './scripts.js';
import { checkStyles } from './styles.js';

const NODE_ONLY = /^(server|cli)[\\/]/;

const folder = process.argv[2] ?? 'src';
const files = readdirSync(folder, { recursive: true })
  .filter((file) => !NODE_ONLY.test(file))
  .map((file) => resolve(folder, file));
const found = [
  ...checkScripts(files.filter((file) => /\.tsx?$/.test(file))),
  ...checkStyles(files.filter((file) => file.endsWith('.css'))),
];

for (const { file, line, name, browsers } of found)
  console.error(`${relative('.', file)}:${line}: ${name} is missing from ${browsers.join(', ')}`);
if (found.length > 0) {
  console.error('Use something older, or test for it first: see "Old browsers" in docs/architecture.md.');
  process.exitCode = 1;
}
