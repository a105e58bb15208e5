import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import glsl from 'vite-plugin-glsl';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { arrangePage } from './scripts/build/arrange-page.js';
import { compress } from './scripts/build/compress.js';
import { escapeNul } from './scripts/build/escape-nul.js';
import { joinParts } from './scripts/build/join-parts.js';
import { licences } from './scripts/build/licences.js';
import { serviceWorker } from './scripts/build/service-worker.js';
import { shortenGlsl } from './scripts/build/shorten-glsl.js';
import { startChunks } from './scripts/build/start-chunks.js';
import { subsetFonts } from './scripts/build/subset-fonts.js';
import { trimPixi } from './scripts/build/trim-pixi.js';
import { trimYaml } from './scripts/build/trim-yaml.js';
import { BUILD_TARGETS } from './scripts/compat/browsers.js';
import { DEFAULT_TERRAIN } from './src/terrains/index.ts';

// The particle emitter is written for Pixi 7, and gets stand-ins for what it imports from there.
const pixi7 = {
  find: /^@pixi\/(core|constants|display|math|sprite|ticker)$/,
  replacement: fileURLToPath(new URL('src/stage/pixi7.ts', import.meta.url)),
};

// The usual build probes for `eval`, which the content security policy forbids.
const msgpackr = { find: /^msgpackr$/, replacement: 'msgpackr/index-no-eval' };

/** The site is built first, and leaves nothing of an earlier build to be tested or packed by mistake. */
const emptyDist = (): Plugin => ({
  name: 'empty-dist',
  buildStart() {
    rmSync(new URL('dist', import.meta.url), { recursive: true, force: true });
    this.info('This writes dist/site/. For dist/index.html, run `vite build --mode offline`.');
  },
});

const pagePlugins = (isSingleFile: boolean): Plugin[] => [
  licences('NOTICES.txt', { assetPackages: ['@fontsource/nunito'], isSingleFile }),
  ...(isSingleFile
    ? [joinParts(), escapeNul(), viteSingleFile() as Plugin]
    : [emptyDist(), startChunks(DEFAULT_TERRAIN), compress()]),
  arrangePage({ isSingleFile }),
  serviceWorker(),
];

/** `vite build` writes the site, in chunks. With `--mode offline` it writes the solo game as one file. */
export default defineConfig(({ command, mode }) => {
  const isSingleFile = mode === 'offline';
  return {
    base: './',
    resolve: { alias: [pixi7, msgpackr] },
    plugins: [
      glsl({ minify: true, onComplete: shortenGlsl }),
      trimPixi(),
      trimYaml(),
      subsetFonts({ isInline: isSingleFile || command === 'serve' }),
      // Tests build parts of the game as a library, which has no page.
      pagePlugins(isSingleFile).map((plugin) => ({
        ...plugin,
        apply: ({ build }: UserConfig) => command === 'build' && !build?.lib,
      })),
    ],
    server: { host: '127.0.0.1' },
    build: {
      target: BUILD_TARGETS,
      outDir: isSingleFile ? 'dist' : 'dist/site',
      emptyOutDir: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
  };
});
