/** Replaces a module's import of a name with a value. */
const standIn = (name, value) => [
  new RegExp(`import \\{ ${name} \\} from '[^']+';`),
  `const ${name} = ${value};`,
];

/** Removes methods that the stage never reaches, which no bundler can tell. */
const without = (names) =>
  names.split(/\s+/).map((name) => [new RegExp(`\n  ${name}\\(.*?\n  \\}`, 's'), '']);

/** A table of texture formats that has only the two which the stage uses. */
const formatTable = (name, value) =>
  standIn(name, `(gl) => ({ rgba8unorm: ${value}, bgra8unorm: ${value} })`);

/** For each of these modules of Pixi, the texts to replace. */
const PATCHES = {
  // The scene graph and CSS colours serve `render` and `clear`. The stage draws its meshes itself.
  'system/AbstractRenderer.mjs': [
    standIn('Container', 'null'),
    standIn('Color', 'null'),
    ...without('render clear generateTexture'),
  ],
  // Pools for filters and text, which are only told the screen's size.
  'view/ViewSystem.mjs': ['TexturePool', 'CanvasPool'].map((name) => standIn(name, '{ setScreenSize() {} }')),
  // Bounds serve the scene graph's culling.
  'geometry/Geometry.mjs': [standIn('Bounds', 'Object'), standIn('getGeometryBounds', 'null')],
  // Attributes that are not 32-bit floats.
  'utils/getAttributeInfoFromFormat.mjs': [[/^  (?!float32)\w+: \{.*$/gm, '']],
  // Warnings about calls that the stage does not make.
  'logging/deprecation.mjs': [
    [/^const deprecationState = .*(?=^export)/ms, 'const deprecation = () => {};\n'],
  ],
  // Video and compressed textures.
  'texture/GlTextureSystem.mjs': [
    // An empty target gets its mipmaps once it has been drawn into.
    [/if \((?=source\.autoGenerateMipmaps && source\.mipLevelCount > 1)/, 'if (source.resource && '],
    formatTable('mapFormatToGlFormat', 'gl.RGBA'),
    formatTable('mapFormatToGlType', 'gl.UNSIGNED_BYTE'),
    formatTable('mapFormatToGlInternalFormat', 'gl.RGBA'),
    standIn('glUploadVideoResource', 'null'),
    standIn('glUploadCompressedTextureResource', 'null'),
    standIn('createGlUploadCubeTextureResource', '() => null'),
    ...without('_initEmptyTexture3D _initEmptyTextureCube getMsaaRenderBuffer generateCanvas getPixels'),
  ],
  // The stage has no depth, stencil or multisampling, and copies no target.
  'renderTarget/GlRenderTargetAdaptor.mjs': without(
    `copyToTexture copyDepthTexture finishRenderPass _clearEachAttachment _initDepth _attachMsaaDepthStencil
    _attachDepthStencilTexture _getDepthStencilAttachmentPoint _initStencil _resizeStencil prerender postrender`,
  ),
  'renderTarget/RenderTargetSystem.mjs': [
    standIn('Matrix', 'Object'),
    standIn('calculateProjection', '() => {}'),
    ...without(
      'finishRenderPass renderStart postrender getBindState push pop copyToTexture copyDepthTexture ensureDepthStencil',
    ),
  ],
  // Frames within a texture serve sprites.
  'texture/Texture.mjs': [
    standIn('TextureMatrix', 'null'),
    standIn('groupD8', 'null'),
    [/\n  updateUvs\(.*?\n  \}/s, 'updateUvs() {}'],
  ],
  'shapes/Rectangle.mjs': without(
    'copyFromBounds contains strokeContains intersects pad fit ceil scale enlarge containsRect toString',
  ),
  // The behaviours that src/stage/emitters.ts does not name.
  'lib/particle-emitter.es.js': [
    [/^\w+\.register(Behavior|Shape)\((?!(Alpha|Color|StaticColor|Scale|RandomTexture)Behavior).*$/gm, ''],
    [/^(?!(Alpha|Color|StaticColor|Scale|RandomTexture)Behavior)\w+\.(type|order|shapes) = .*$/gm, ''],
    [/^const WHITELISTER = .*?;$/ms, ''],
  ],
};

const changed = (name) => `Pixi's ${name} has changed: see scripts/build/trim-pixi.js`;

/** Every change that the build makes to Pixi and its particle emitter. One whose target has changed or gone fails the build. */
export function trimPixi() {
  const unpatched = new Set(Object.keys(PATCHES));
  let usesPixi = false;
  return {
    name: 'trim-pixi',
    enforce: 'pre',
    transform(source, id) {
      if (!/\/node_modules\/(pixi\.js|@pixi\/particle-emitter)\/lib\//.test(id)) return null;
      const name = id.split('/').slice(-2).join('/');
      let code = source;
      for (const [before, after] of PATCHES[name] ?? []) {
        if (code.search(before) < 0) this.error(changed(name));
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
