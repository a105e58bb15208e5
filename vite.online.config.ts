import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { notices } from './scripts/build/notices.js';
import { BUILD_TARGETS } from './scripts/floor/browsers.js';
import { ONLINE_VERSION } from './src/protocol/version.ts';

const KIT = fileURLToPath(new URL('src/features/online/kit.ts', import.meta.url));
/** A second copy of any of these would have a state of its own. */
const THE_GAMES_OWN = /\/src\/(shell|ui|stage|audio|input)\/|\/node_modules\/@?preact\//;

/** Turns imports of the modules that kit.ts lists into reads of the kit that the running game hands over. */
function fromKit(): Plugin {
  const namesOf = new Map<string, string>();
  return {
    name: 'from-kit',
    enforce: 'pre',
    async buildStart() {
      for (const [, names, source] of readFileSync(KIT, 'utf8').matchAll(/export (\{[^}]+\}) from '(.+)'/g)) {
        namesOf.set((await this.resolve(source, KIT))?.id ?? source, names);
      }
    },
    load(id) {
      // The JSX runtime passes on preact's own Fragment.
      const passed = id.includes('/jsx-runtime/') ? "export { Fragment } from 'preact';" : '';
      if (namesOf.has(id)) return `export const ${namesOf.get(id)} = isoMinesKit; ${passed}`;
      if (THE_GAMES_OWN.test(id)) this.error(`The online client imports ${id}: list it in kit.ts.`);
      return null;
    },
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const start = `export function start(isoMinesKit) {\n${file.code}\nreturn client;\n}`;
        file.code = `export const version = ${ONLINE_VERSION};\n${start}\n`;
      }
    },
  };
}

/** Bundles the online client: a file that only the game's server has, apart from the offline game. */
export default defineConfig({
  publicDir: false,
  plugins: [fromKit(), notices('NOTICES.txt')],
  // The usual build probes for `eval`, which the content security policy forbids.
  resolve: { alias: [{ find: /^msgpackr$/, replacement: 'msgpackr/index-no-eval' }] },
  build: {
    target: BUILD_TARGETS,
    outDir: 'dist/server',
    emptyOutDir: false,
    lib: {
      entry: 'src/features/online/client.ts',
      formats: ['iife'],
      name: 'client',
      fileName: () => 'client.js',
    },
  },
});
