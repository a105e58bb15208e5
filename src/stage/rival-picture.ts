import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { Camera, GraphicsOptions } from '../core/surface';
import type { View } from '../core/view';
import type { Terrain } from '../terrains/terrain';
import { FieldPicture } from './field-picture';
import { plainTarget } from './gpu';

/** A second field, still and with nothing behind it, drawn off the screen: a rival's, in a duel. */
export class RivalPicture {
  private picture: FieldPicture | null = null;
  private target: TextureSource | null = null;
  private terrains: { full: Terrain; bare: Terrain } | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly glyphSheet: TextureSource,
  ) {}

  /** Fills an image with premultiplied pixels, and returns the camera that saw them. */
  draw(
    view: View,
    terrain: Terrain,
    graphics: GraphicsOptions,
    { width, height, data }: ImageData,
  ): Pick<Camera, 'locate'> {
    const { gl } = this.renderer;
    if (this.terrains?.full !== terrain) this.terrains = { full: terrain, bare: bareOf(terrain) };
    if (this.target?.width !== width || this.target.height !== height) {
      this.target?.destroy();
      this.target = plainTarget(width, height);
    }
    this.picture ??= new FieldPicture(this.renderer, this.glyphSheet, graphics);
    const { picture } = this;
    picture.setGraphics({ ...graphics, reducedMotion: true });
    picture.loader.load(this.terrains.bare, width > 400 ? 0.5 : 0.25);
    picture.beginScene(5);
    picture.show(view, [], 0);
    picture.camera.setViewport(width, height);
    // A fitted camera crops the treetops and the rock below.
    picture.camera.setInsets({ top: height / 25, right: 2, bottom: height / 10, left: 2 });
    picture.advance(0, 0, 0);
    picture.draw(this.target, false);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data.buffer));
    return picture.camera;
  }

  release(): void {
    this.picture?.loader.unload();
    this.target?.destroy();
  }
}

const bareOf = (terrain: Terrain): Terrain => ({
  ...terrain,
  landscape: null,
  weather: { ...terrain.weather, count: 0 },
  wildlife: { ...terrain.wildlife, sprites: [] },
});
