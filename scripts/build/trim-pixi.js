const UNUSED = /pixi\.js\/lib\/environment-\w+\/(browserAll|webworkerAll)\.mjs$/;
const ATTRIBUTES = /pixi\.js\/lib\/.*\/extractAttributesFromGlProgram\.mjs$/;
const RELINK = 'if (sortAttributes)';

export const trimPixi = () => ({
  name: 'trim-pixi',
  enforce: 'pre',
  // These two modules pull in Pixi's events, filters and accessibility, which the stage never loads.
  load: (id) => (UNUSED.test(id) ? 'export {};' : null),
  // Pixi links each program twice, so that programs can share a geometry. The stage's share none.
  transform(code, id) {
    if (!ATTRIBUTES.test(id)) return null;
    if (!code.includes(RELINK)) throw new Error('Pixi has changed: see scripts/build/trim-pixi.js');
    return { code: code.replace(RELINK, 'if (false)'), map: null };
  },
});
