import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { Scene } from '../core/bus';
import type { Camera, GraphicsOptions } from '../core/surface';
import type { View } from '../core/view';
import { lookOf } from '../terrains/load-look';
import type { Terrain } from '../terrains/terrain';
import type { Photographer, Subject } from './photograph';
import type { RivalPicture } from './rival-picture';

/** The pictures that are not the field on the screen. Their code is fetched when the first is asked for. */
export class Offscreen {
  private rivalPicture: RivalPicture | null = null;
  private islands: Photographer | null = null;
  private releases = 0;
  private previews: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly glyphSheet: TextureSource,
  ) {}

  preview(id: string, width: number, height: number): Promise<string | null> {
    const pixels = (length: number) => Math.max(1, Math.round(length));
    const draw = async () => {
      const [{ drawPreview }, terrain] = await Promise.all([import('./preview'), lookOf(id).load()]);
      if (this.renderer.gl.isContextLost()) return null;
      return drawPreview(this.renderer, this.glyphSheet, terrain, pixels(width), pixels(height));
    };
    return this.inTurn(draw);
  }

  drawIsland(
    scene: Omit<Scene, 'blend'>,
    view: View,
    width: number,
    height: number,
  ): Promise<HTMLCanvasElement | null> {
    return this.inTurn(async () => {
      const [{ Photographer }, { GRAPHICS }, terrain] = await Promise.all([
        import('./photograph'),
        import('./preview'),
        lookOf(scene.terrain).load(),
      ]);
      if (this.renderer.gl.isContextLost()) return null;
      this.islands ??= new Photographer(this.renderer, this.glyphSheet);
      const insets = { top: 40, right: 4, bottom: 24, left: 4 };
      const framing = { width, height, viewport: 480, insets, detail: 0.5 };
      return this.islands.take({ ...scene, terrain, view, graphics: GRAPHICS }, framing);
    });
  }

  releaseIslands(): void {
    void this.inTurn(async () => {
      const { islands } = this;
      this.islands = null;
      islands?.release();
    });
  }

  async photograph(subject: Subject, width: number, height: number): Promise<HTMLCanvasElement | null> {
    const graphics = { ...subject.graphics, quality: 'high', reducedMotion: false } as const;
    const insets = { top: 70, right: 24, bottom: 70, left: 24 };
    try {
      const { photograph } = await import('./photograph');
      if (this.renderer.gl.isContextLost()) return null;
      const framing = { width, height, viewport: 900, insets, detail: 1 };
      return await photograph(this.renderer, this.glyphSheet, { ...subject, graphics }, framing);
    } catch {
      return null;
    }
  }

  async drawRivalField(
    view: View,
    terrain: Terrain,
    graphics: GraphicsOptions,
    image: ImageData,
  ): Promise<Pick<Camera, 'locate'> | null> {
    const { releases } = this;
    try {
      const { RivalPicture } = await import('./rival-picture');
      if (releases !== this.releases || this.renderer.gl.isContextLost()) return null;
      this.rivalPicture ??= new RivalPicture(this.renderer, this.glyphSheet);
      return this.rivalPicture.draw(view, terrain, graphics, image);
    } catch {
      return null;
    }
  }

  releaseRivalField(): void {
    this.releases++;
    this.rivalPicture?.release();
    this.rivalPicture = null;
  }

  /** One at a time, so that a picker's six do not hold their textures together. */
  private inTurn<Made>(draw: () => Promise<Made>): Promise<Made | null> {
    const turn = this.previews.then(draw).catch(() => null);
    this.previews = turn;
    return turn;
  }
}
