import type { TextureSource, WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/layers/fade.frag';
import vertex from '../../shaders/layers/screen.vert';
import { ease } from '../core/ease';
import type { FieldPicture } from './field-picture';
import { plainTarget } from './gpu';
import { Layer } from './layer';
import { FrameSlot } from './uniform-slots';

const SECONDS = 1.1;

/** The last picture of the scene before, fading out over the new one. */
export class Fade {
  private still: { texture: TextureSource; layer: Layer } | null = null;
  private left = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly picture: FieldPicture,
  ) {}

  get playing(): boolean {
    return this.still !== null;
  }

  begin(): void {
    const { picture, renderer } = this;
    const texture = plainTarget(renderer.canvas.width, renderer.canvas.height);
    picture.draw(texture);
    this.draw(0);
    this.end();
    const layer = new Layer({ vertex, fragment, attributes: ['aBox'] }, picture.uniforms, texture);
    this.still = { texture, layer: layer.put(0, 0, 1, 1) };
    this.left = 1;
  }

  draw(seconds: number): void {
    if (!this.still) return;
    // A short step at most: the new terrain's bake must not use the fade up.
    this.left = Math.max(0, this.left - Math.min(seconds, 0.1) / SECONDS);
    this.picture.uniforms.frame[FrameSlot.fade] = ease(this.left);
    this.still.layer.draw(this.renderer);
    if (this.left === 0) this.end();
  }

  end(): void {
    this.still?.layer.destroy();
    this.still?.texture.destroy();
    this.still = null;
  }
}
