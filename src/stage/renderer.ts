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

export async function createRenderer(
  canvas: HTMLCanvasElement,
  context: WebGLRenderingContext,
): Promise<WebGLRenderer> {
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
