import { minifySync } from 'vite';
import { headScript } from './head-script.js';

const STAGE = '/src/stage/stage.ts';
const PAINTERS = '/src/stage/paint-ahead.ts';
const LANGUAGE = /\/src\/locales\/(\w\w)\.ts$/;
const TERRAIN = /\/src\/terrains\/([\w-]+)\/look\.ts$/;
/** Chromium then compiles a whole chunk as it arrives, on another thread, and not each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
const EAGER_CHUNKS = ['index', 'stage'];

/** The given things, and all that they lead to. */
function reachedFrom(starts, nextOf) {
  const reached = new Set(starts);
  for (const each of reached) for (const next of nextOf(each)) reached.add(next);
  return reached;
}

/**
 * Keeps the start to few requests, all made at once: the main script, one language, the stage, one terrain
 * and its painters.
 * Left alone, the bundler would cut a chunk for each set of modules that these share with later parts.
 */
export function startChunks(defaultTerrain) {
  let groups;
  return {
    name: 'start-chunks',
    buildStart() {
      // The page's own script calls it, so its exports must keep their names.
      this.emitFile({
        type: 'chunk',
        id: `.${PAINTERS}`,
        name: 'painters',
        preserveSignature: 'allow-extension',
      });
    },
    buildEnd(error) {
      if (error) return;
      const ids = [...this.getModuleIds()];
      const importsOf = (id) => this.getModuleInfo(id)?.importedIds ?? [];
      const neededBy = (ending) => {
        const id = ids.find((each) => each.endsWith(ending)) ?? this.error(`The build has no ${ending}`);
        return reachedFrom([id], importsOf);
      };
      const outside = (folder, file) => [...neededBy(folder + file)].filter((id) => !id.includes(folder));
      groups = {
        // The default terrain's sprites are its won island's too, and would be a request of their own.
        painters: new Set([
          ...neededBy(PAINTERS),
          ...outside(`/src/terrains/${defaultTerrain}/`, 'look.ts'),
          ...neededBy(`/src/terrains/${defaultTerrain}/sprites.ts`),
        ]),
        main: new Set([...neededBy('/index.html'), ...outside('/src/locales/', 'en.ts')]),
        stage: neededBy(STAGE),
      };
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: ['painters', 'main', 'stage'].map((name, place) => ({
          name,
          priority: 3 - place,
          test: (id) => groups[name].has(id),
        })),
      },
    }),
    generateBundle: {
      // The hint counts only on a chunk's first line.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle))
          if (chunk.code && EAGER_CHUNKS.includes(chunk.name)) chunk.code = `${COMPILE_HINT}\n${chunk.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler(page, { bundle, chunk: entry }) {
        const filesOf = ({ fileName }) => reachedFrom([fileName], (name) => bundle[name].imports);
        const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
        const chunkOf = (id) =>
          chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
          chunks.find(({ moduleIds }) => moduleIds.includes(id));
        const ids = chunks.flatMap(({ moduleIds }) => moduleIds);
        const beyond = (id, known) => [...filesOf(chunkOf(id))].filter((name) => !known.includes(name));
        const main = [...filesOf(entry)];
        const stage = beyond(
          ids.find((id) => id.endsWith(STAGE)),
          main,
        );
        const choices = (pattern) =>
          Object.fromEntries(
            ids
              .filter((id) => pattern.test(id))
              .map((id) => [pattern.exec(id)[1], beyond(id, [...main, ...stage])]),
          );
        const painters = chunkOf(ids.find((id) => id.endsWith(PAINTERS))).fileName;
        const files = {
          languages: choices(LANGUAGE),
          terrains: choices(TERRAIN),
          defaultTerrain,
          painters,
          stage,
        };
        const { code } = minifySync('head.js', headScript(files), { compress: { target: 'es2020' } });
        return page.replace('</head>', () => `<script>${code}</script></head>`);
      },
    },
  };
}
