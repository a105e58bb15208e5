/** Replaces a module's import of a name with a value. */
const standIn = (name, value) => [
  new RegExp(`import \\{ ${name} \\} from '[^']+';`),
  `const ${name} = ${value};`,
];

/** For each of these modules of Pixi, the texts to replace. */
const PATCHES = {
  // The scene graph and CSS colours serve `render` and `clear`. The stage draws its meshes itself.
  'system/AbstractRenderer.mjs': [standIn('Container', 'null'), standIn('Color', 'null')],
  // It opens a second context to ask about `highp`. The stage asks its own, and cannot do without.
  'shader/GlProgram.mjs': [standIn('getMaxFragmentPrecision', "() => 'highp'")],
  // Pools for filters and text, which are only told the screen's size.
  'view/ViewSystem.mjs': ['TexturePool', 'CanvasPool'].map((name) => standIn(name, '{ setScreenSize() {} }')),
  // Bounds serve the scene graph's culling.
  'geometry/Geometry.mjs': [standIn('Bounds', 'Object'), standIn('getGeometryBounds', 'null')],
  // Video and compressed textures.
  'texture/GlTextureSystem.mjs': [
    standIn('glUploadVideoResource', 'null'),
    standIn('glUploadCompressedTextureResource', 'null'),
  ],
};

const changed = (name) => `Pixi's ${name} has changed: see scripts/build/trim-pixi.js`;

/** Every change that the build makes to Pixi. One whose target has changed or gone fails the build. */
export function trimPixi() {
  const unpatched = new Set(Object.keys(PATCHES));
  let usesPixi = false;
  return {
    name: 'trim-pixi',
    enforce: 'pre',
    transform(source, id) {
      if (!id.includes('/node_modules/pixi.js/lib/')) return null;
      const name = id.split('/').slice(-2).join('/');
      let code = source;
      for (const [before, after] of PATCHES[name] ?? []) {
        if (!before.test(code)) this.error(changed(name));
        code = code.replace(before, after);
      }
      usesPixi = true;
      unpatched.delete(name);
      // Pixi's index registers masks, video and sprite sheets as it loads. Only what the stage names is kept.
      return { code, map: null, moduleSideEffects: false };
    },
    buildEnd(error) {
      if (usesPixi && !error) for (const name of unpatched) this.error(changed(name));
    },
  };
}
