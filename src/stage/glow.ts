import type { TextureSource, WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/layers/glow.frag';
import vertex from '../../shaders/layers/glow.vert';
import blurFragment from '../../shaders/layers/glow-blur.frag';
import { drawInto, plainTarget } from './gpu';
import { Layer } from './layer';
import { programsOf } from './programs';
import type { Uniforms } from './uniforms';

/** The screen's pixels to one of the glow's, each way. */
const SHRINK = 16;
/** The screen's pixels between the samples of the blur, each of which takes in two. */
const STEP = 4;

const PASS = { vertex, attributes: ['aPass'], later: true };
const BLUR = { ...PASS, fragment: blurFragment, opaque: true };

/** The best quality's bloom: what is bright on the screen is shrunk, blurred and laid over it. */
export class Glow {
  private readonly layers: readonly [gather: Layer, spread: Layer];
  private textures: { copy: TextureSource; gathered: TextureSource } | null = null;
  private width = 0;
  private height = 0;

  /** What is brighter than `threshold`, from 0 to 1, glows. */
  constructor(
    uniforms: Uniforms,
    private readonly threshold: number,
  ) {
    this.layers = [new Layer(BLUR, uniforms), new Layer({ ...PASS, fragment }, uniforms)];
  }

  /** The first call starts to compile its programs, which no other quality needs. */
  isReady(renderer: WebGLRenderer): boolean {
    if (this.textures) return true;
    const programs = programsOf(renderer);
    for (const { program } of this.layers) programs.begin(program);
    return this.layers.every(({ program }) => programs.isReady(program));
  }

  /** Only on the screen. */
  draw(renderer: WebGLRenderer): void {
    const { gl, canvas } = renderer;
    const { width, height } = canvas;
    if (width !== this.width || height !== this.height) this.release();
    const isNew = this.textures === null;
    this.textures ??= this.allocate(width, height);
    const { copy, gathered } = this.textures;
    // Pixi makes a unit the active one only when its texture changes.
    renderer.texture.bindSource(gathered, 0);
    renderer.texture.bindSource(copy, 0);
    // The screen has no alpha, so neither may its copy.
    if (isNew) gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, 0, 0, width, height, 0);
    else gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    drawInto(renderer, gathered);
    this.layers[0].draw(renderer);
    drawInto(renderer, null);
    this.layers[1].draw(renderer);
  }

  /** Frees its textures until it is next drawn. */
  release(): void {
    if (!this.textures) return;
    for (const layer of this.layers) layer.clear().map = null;
    for (const texture of Object.values(this.textures)) texture.destroy();
    this.textures = null;
  }

  destroy(): void {
    this.release();
    for (const layer of this.layers) layer.destroy();
  }

  private allocate(width: number, height: number) {
    const [gather, spread] = this.layers;
    const gathered = plainTarget(Math.ceil(width / SHRINK), Math.ceil(height / SHRINK));
    const textures = { copy: plainTarget(1, 1), gathered };
    gather.put(STEP / width, STEP / height, this.threshold, 0).map = textures.copy;
    spread.put(0, 0, 0, 0).map = gathered;
    this.width = width;
    this.height = height;
    return textures;
  }
}
