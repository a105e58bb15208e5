import { minifySync } from 'vite';

/** A glob takes one export, and the module's others must not come with it. */
const LAZY_IMPORT = /\bimport\((["'`])([^"'`$]+)\1\)(?:\.then\((\w+)=>\3(\.\w+)\))?/g;
const MODE = 'import.meta.env.MODE';

/** Online play is behind a test of the mode, and must not be brought in. */
const withoutOtherModes = (source) =>
  source.includes(MODE)
    ? minifySync('part.js', source.replaceAll(MODE, "'offline'"), { mangle: false, module: true }).code
    : source;

/**
 * Turns each `import()` of the game into a plain import. The single file holds every part anyway, and importing one
 * does nothing. The bundler would wrap each module in a function to run it late, which costs bytes.
 */
export const joinParts = () => ({
  name: 'join-parts',
  config: () => ({ build: { rolldownOptions: { checks: { circularDependency: true } } } }),
  // A part that imports its own importer would read values that are not yet set.
  onLog(_level, { code, ids = [], message }) {
    if (code !== 'CIRCULAR_DEPENDENCY') return true;
    return !ids.some((id) => id.includes('node_modules')) && this.error(message);
  },
  transform: {
    // After the plugin that writes out `import.meta.glob`.
    order: 'post',
    filter: { id: { exclude: /node_modules/ }, code: 'import(' },
    handler(source) {
      const paths = [];
      const code = withoutOtherModes(source).replace(
        LAZY_IMPORT,
        (_all, _quote, path, _module, member = '') => `Promise.resolve(part$${paths.push(path)}${member})`,
      );
      const imports = paths.map((path, index) => `import * as part$${index + 1} from '${path}';`);
      return { code: `${code}\n${imports.join('\n')}`, map: null };
    },
  },
});
