import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { remove, root } from './server';

/** Builds the executable from today's source for one test file, beside a stand-in for the game. Returns its path. */
export function buildServer() {
  // Within the project, where the server finds its packages.
  mkdirSync(root('node_modules/.cache'), { recursive: true });
  const outDir = mkdtempSync(root('node_modules/.cache/server-'));
  beforeAll(async () => {
    await build({ configFile: root('vite.cli.config.ts'), logLevel: 'warn', build: { outDir } });
    mkdirSync(join(outDir, 'site'));
    writeFileSync(join(outDir, 'site/index.html'), '<p>ISO MINES');
  }, 60_000);
  afterAll(() => remove(outDir));
  return join(outDir, 'cli.js');
}
