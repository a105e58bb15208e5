import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { Scene } from '../core/bus';
import type { GraphicsOptions, Insets } from '../core/surface';
import type { View } from '../core/view';
import { createPen } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { FieldPicture } from './field-picture';
import { plainTarget } from './gpu';

export interface Subject extends Pick<Scene, 'seed' | 'hour'> {
  terrain: Terrain;
  view: View;
  graphics: GraphicsOptions;
}

export interface Framing {
  /** The picture's pixels. */
  width: number;
  height: number;
  /** The height of the viewport that it is laid out as, which sets the proportions of weather and outlines. */
  viewport: number;
  insets: Insets;
  /** The scale of every texture's side. */
  detail: number;
}

/** Reading pixels would hold up the page until they are drawn. WebGL 1 has no way to ask. */
async function untilDrawn(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync?.(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED)
    await new Promise((resolve) => setTimeout(resolve, 8));
  gl.deleteSync(fence);
}

/** Draws whole scenes, fitted and still, off the screen. Its textures serve all pictures in a row of one terrain. */
export class Photographer {
  private picture: FieldPicture | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly glyphSheet: TextureSource,
  ) {}

  /** One at a time. Null if the context is lost. */
  async take(
    { terrain, view, graphics, seed, hour = 'noon' }: Subject,
    { width, height, viewport, insets, detail }: Framing,
  ): Promise<HTMLCanvasElement | null> {
    const picture = (this.picture ??= new FieldPicture(this.renderer, this.glyphSheet, graphics));
    picture.camera.setViewport((viewport * width) / height, viewport);
    picture.camera.setInsets(insets);
    if (!picture.loader.hasLoaded(terrain, detail)) {
      const job = picture.loader.prepare(terrain, detail);
      await Promise.all([job.run(), job.product.backdrop.painted]);
      picture.loader.load(terrain, detail);
    }
    if (view.phase === 'won') await picture.victory.load();
    picture.daylight.setHour(hour);
    picture.beginScene(seed);
    picture.show(view, [], 0);
    picture.advance(0, 0, 0);

    const { gl } = this.renderer;
    const target = plainTarget(width, height);
    const image = new ImageData(width, height);
    try {
      picture.draw(target);
      await untilDrawn(gl);
      // The screen's frames have come between.
      this.renderer.renderTarget.bind({ target, clear: false });
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(image.data.buffer));
    } finally {
      target.destroy();
    }
    if (gl.isContextLost()) return null;
    const pen = createPen(width, height);
    pen.putImageData(image, 0, 0);
    return pen.canvas;
  }

  release(): void {
    this.picture?.loader.unload();
    this.picture = null;
  }
}

/** A single picture, with textures of its own. */
export function photograph(
  renderer: WebGLRenderer,
  glyphSheet: TextureSource,
  subject: Subject,
  framing: Framing,
): Promise<HTMLCanvasElement | null> {
  const photographer = new Photographer(renderer, glyphSheet);
  return photographer.take(subject, framing).finally(() => photographer.release());
}
