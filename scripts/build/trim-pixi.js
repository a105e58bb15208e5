const UNUSED = /pixi\.js\/lib\/environment-\w+\/(browserAll|webworkerAll)\.mjs$/;

/** In each of these modules of Pixi, one piece of text is replaced. */
const PATCHES = [
  // It links each program twice, so that programs can share a geometry. The stage's share none.
  ['extractAttributesFromGlProgram', 'if (sortAttributes)', 'if (false)'],
  // It warns that masks need a stencil buffer, which would be cleared in every frame. The stage has no masks.
  ['GlContextSystem', 'if (attributes && !attributes.stencil)', 'if (false)'],
  // It opens a second context to ask about `highp`. The stage asks its own, and cannot do without.
  ['getMaxFragmentPrecision', 'let maxFragmentPrecision;', 'let maxFragmentPrecision = "highp";'],
];

export const trimPixi = () => ({
  name: 'trim-pixi',
  enforce: 'pre',
  // These two modules pull in Pixi's events, filters and accessibility, which the stage never loads.
  load: (id) => (UNUSED.test(id) ? 'export {};' : null),
  transform(code, id) {
    const patch = id.includes('/pixi.js/lib/') && PATCHES.find(([name]) => id.endsWith(`/${name}.mjs`));
    if (!patch) return null;
    const [, before, after] = patch;
    if (!code.includes(before)) throw new Error('Pixi has changed: see scripts/build/trim-pixi.js');
    return { code: code.replace(before, after), map: null };
  },
});
