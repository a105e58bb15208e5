import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { licences } from './scripts/build/licences.js';

/**
 * Bundles the `iso-mines` executable beside the game that it serves, and the server in a folder that is
 * never served. The package's `dependencies` stay outside, as some of them are native.
 */
export default defineConfig({
  publicDir: false,
  plugins: [
    licences('server/SERVER-NOTICES.txt'),
    {
      name: 'executable',
      writeBundle({ dir }, bundle) {
        if ('cli.js' in bundle) chmodSync(`${dir}/cli.js`, 0o755);
      },
    },
  ],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'server/fields-worker': 'src/server/rooms/fields-worker.ts' },
      output: { chunkFileNames: 'server/[name].js' },
    },
  },
});
