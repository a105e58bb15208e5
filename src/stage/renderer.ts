import {
  AbstractRenderer,
  GlBufferSystem,
  GlGeometrySystem,
  GlRenderTargetSystem,
  GlStateSystem,
  GlTextureSystem,
  RendererType,
  type SystemConstructor,
  ViewSystem,
  type WebGLOptions,
  type WebGLRenderer,
} from 'pixi.js';
import { Context, Limits, NoCollector } from './pixi-systems';
import { Programs } from './programs';

const SYSTEMS = {
  view: ViewSystem,
  gc: NoCollector,
  context: Context,
  limits: Limits,
  buffer: GlBufferSystem,
  texture: GlTextureSystem,
  renderTarget: GlRenderTargetSystem,
  geometry: GlGeometrySystem,
  shader: Programs,
  state: GlStateSystem,
};

/** Pixi's WebGL renderer with only the systems that instanced meshes need: no scene graph, masks or ticker. */
class MeshRenderer extends AbstractRenderer<object, WebGLOptions> {
  constructor() {
    const systems = Object.entries(SYSTEMS).map(([name, value]) => ({
      name,
      value: value as SystemConstructor,
    }));
    super({ name: 'webgl', type: RendererType.WEBGL, systems, renderPipes: [], renderPipeAdaptors: [] });
  }

  /** None of these systems generates code, so a content security policy is no obstacle. */
  override _unsafeEvalCheck(): void {}
}

/** WebGL 2 always is. */
const isCapable = (gl: WebGLRenderingContext) =>
  gl.getExtension('ANGLE_instanced_arrays') !== null &&
  gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.HIGH_FLOAT)?.precision !== 0;

/** Null where there is no WebGL, or none with instancing and precise fragment shaders. */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer | null> {
  const options: WebGLContextAttributes = { alpha: false, antialias: false, depth: false, stencil: false };
  const gl2 = canvas.getContext('webgl2', options);
  const gl1 = gl2 ? null : canvas.getContext('webgl', options);
  const context = gl2 ?? (gl1 && isCapable(gl1) ? gl1 : null);
  if (!context) return null;
  const renderer = new MeshRenderer();
  await renderer.init({
    canvas,
    width: canvas.width,
    height: canvas.height,
    context: context as WebGL2RenderingContext,
    skipExtensionImports: true,
  });
  if (context.isContextLost()) throw new Error('The WebGL context was lost at its start');
  return renderer as unknown as WebGLRenderer;
}
