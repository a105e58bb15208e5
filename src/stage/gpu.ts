import 'pixi.js/unsafe-eval';
import { ImageSource, TextureSource, Ticker, WebGLRenderer } from 'pixi.js';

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
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    context: context as WebGL2RenderingContext,
    skipExtensionImports: true,
    gcActive: false,
  });
  // Left running, it asks for every frame, even during a pause.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return renderer;
}

export function gpuName({ gl }: WebGLRenderer): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER) ?? '');
}

/** Sends the draws that follow to a texture, which is cleared first, or to the screen. */
export function aimAt(renderer: WebGLRenderer, target: TextureSource | null): void {
  const { renderSurface, viewport } = renderer.renderTarget;
  const { canvas, view } = renderer;
  const onScreen =
    renderSurface === view.renderTarget &&
    viewport.width === canvas.width &&
    viewport.height === canvas.height;
  if (target === null && onScreen) return;
  renderer.renderTarget.bind({ target: target ?? view.renderTarget, clear: target !== null });
}

/** One mip level at a time: half the fetches of trilinear filtering. */
const mipmapped = { autoGenerateMipmaps: true, mipmapFilter: 'nearest' } as const;

export const canvasTexture = (resource: HTMLCanvasElement, mipmaps: boolean): TextureSource =>
  new ImageSource({ resource, ...(mipmaps && mipmapped) });

export const tilingTarget = (width: number, height: number, rows: boolean): TextureSource =>
  new TextureSource({
    width,
    height,
    ...mipmapped,
    addressModeU: 'repeat',
    addressModeV: rows ? 'repeat' : 'clamp-to-edge',
  });

export const plainTarget = (width: number, height: number): TextureSource =>
  new TextureSource({ width, height });
