import { fileURLToPath } from 'node:url';
import glsl from 'vite-plugin-glsl';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { escapeNul } from './scripts/build/escape-nul.js';
import { notices } from './scripts/build/notices.js';
import { subsetFonts } from './scripts/build/subset-fonts.js';
import { trimPixi } from './scripts/build/trim-pixi.js';
import { trimYaml } from './scripts/build/trim-yaml.js';
import { BUILD_TARGETS } from './scripts/floor/browsers.js';

// The particle emitter is written for Pixi 7, and gets stand-ins for what it imports from there.
const pixi7 = {
  find: /^@pixi\/(core|constants|display|math|sprite|ticker)$/,
  replacement: fileURLToPath(new URL('src/stage/pixi7.ts', import.meta.url)),
};

export default defineConfig({
  base: './',
  resolve: { alias: [pixi7] },
  plugins: [
    glsl({ minify: true }),
    trimPixi(),
    trimYaml(),
    escapeNul(),
    subsetFonts(),
    notices('NOTICES.txt', ['@fontsource/nunito']),
    viteSingleFile(),
  ],
  server: { host: '127.0.0.1' },
  build: {
    target: BUILD_TARGETS,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
