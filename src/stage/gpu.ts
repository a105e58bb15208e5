import { ImageSource, TextureSource, type WebGLRenderer } from 'pixi.js';

export function gpuName({ gl }: WebGLRenderer): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER) ?? '');
}

/** Sends the draws that follow to a texture, which is cleared first, or to the screen. */
export function drawInto(renderer: WebGLRenderer, target: TextureSource | null): void {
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

/** iOS counts a canvas's pixels against a cap long after the canvas has been dropped. */
export function shrink(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

/** The texture owns the canvas, and shrinks it when it is destroyed. */
export const canvasTexture = (resource: HTMLCanvasElement, mipmaps: boolean): TextureSource =>
  new ImageSource({ resource, ...(mipmaps && mipmapped) }).once('destroy', () => shrink(resource));

/** Puts a picture that a worker has painted in place of a texture's canvas, which must be of the same size. */
export function useBitmap(texture: TextureSource, bitmap: ImageBitmap): void {
  texture.resource = bitmap;
  texture.once('destroy', () => bitmap.close());
}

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
