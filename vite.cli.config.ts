import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

/** Bundles the `iso-mines` executable with everything it imports, beside the game that it serves. */
export default defineConfig({
  publicDir: false,
  plugins: [
    {
      name: 'executable',
      writeBundle({ dir }, bundle) {
        for (const name of Object.keys(bundle)) chmodSync(`${dir}/${name}`, 0o755);
      },
    },
  ],
  ssr: { noExternal: true },
  build: { ssr: 'src/server/cli.ts', target: 'node20', emptyOutDir: false },
});
