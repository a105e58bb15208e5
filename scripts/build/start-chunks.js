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
 * Runs in the page's head, and asks for the player's language and terrain, so that they arrive beside the
 * main script, and has a worker paint the terrain meanwhile. It guesses as the game will decide; a wrong guess costs only time.
 */
function downloadEarly({ languages, terrains, defaultTerrain, painters, stage }) {
  const isFirstVisit = !navigator.serviceWorker?.controller;
  if (isFirstVisit) document.documentElement.className = 'typeface-waits';
  const link = new URLSearchParams(location.hash.slice(1));
  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem('iso-mines:settings')).data || {};
  } catch {}
  const firstOf = (files, ids) => files[ids.find((id) => Object.keys(files).includes(id))];
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const contrast = settings.highContrast && 'high-contrast';
  const language = firstOf(languages, [link.get('lang'), settings.language, ...spoken, 'en']);
  const terrain = firstOf(terrains, [contrast, link.get('skin'), settings.terrain, defaultTerrain]);
  const ask = (name) =>
    document.head.appendChild(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href: `./${name}` }),
    );
  const [look] = [...terrain, ...language].map(ask);
  // The main script then has more of the line, and runs while the stage is on its way.
  if (isFirstVisit) look.addEventListener('load', () => stage.forEach(ask));
  else stage.forEach(ask);
  const quality = link.get('quality') || settings.quality;
  if (typeof OffscreenCanvas !== 'function') return;
  const addresses = [painters, terrain[0]].map((name) => new URL(name, location.href).href);
  const [from, lookFrom, wanted] = [...addresses, String(quality)].map((text) => JSON.stringify(text));
  const code = `import{paintAndPost as p}from${from};import{look}from${lookFrom};p(look,${wanted})`;
  const script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const answer = new Promise((resolve) => {
    const worker = new Worker(script, { type: 'module' });
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', (event) => resolve(event.preventDefault()));
  }).catch(() => {});
  Promise.all(addresses.map((address) => import(address)))
    .then(([{ expectPainted }, { look }]) => expectPainted(look, answer))
    .catch(() => {});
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
        const script = `<script>(${String(downloadEarly)})(${JSON.stringify(files)})</script>`;
        return page.replace('</head>', () => `${script}</head>`);
      },
    },
  };
}
