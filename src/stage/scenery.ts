import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { Backdrop } from './backdrop';
import type { FieldCamera } from './camera';
import type { Cells } from './cells';
import { Glow } from './glow';
import { GroundLayers } from './ground';
import type { Layer } from './layer';
import { Markings } from './markings';
import { Particles } from './particles';
import type { PlaceScene } from './place/scene';
import { precompile } from './programs';
import type { Box } from './projection';
import { Props } from './props';
import { Quads } from './quads';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';
import { Wildlife } from './wildlife';
import { WildlifeLayer } from './wildlife-layer';

/** Every mesh of one terrain, in the order of drawing. All of it goes when the terrain changes. */
export class Scenery {
  readonly backdrop: Backdrop;
  readonly ground: GroundLayers;
  readonly props: Props;
  readonly quads: Quads;
  readonly wildlifeLayer: WildlifeLayer;
  readonly markings: Markings;
  readonly particles: Particles;
  readonly wildlife: Wildlife;
  private readonly glow: Glow;
  private glows = false;

  constructor(
    readonly textures: TerrainTextures,
    cells: Cells,
    camera: FieldCamera,
    uniforms: Uniforms,
    glyphSheet: TextureSource,
  ) {
    this.backdrop = new Backdrop(uniforms, textures);
    this.ground = new GroundLayers(cells, uniforms, textures);
    this.props = new Props(cells, uniforms, textures);
    this.quads = new Quads(uniforms, textures.atlas);
    this.wildlifeLayer = new WildlifeLayer(uniforms, textures);
    this.markings = new Markings(cells, uniforms, textures.terrain, glyphSheet);
    this.particles = new Particles(textures.terrain);
    this.wildlife = new Wildlife(cells, camera, textures.terrain.wildlife);
    this.glow = new Glow(uniforms, textures.terrain.glowsFrom);
  }

  setBest(isBest: boolean): void {
    this.glows = isBest && this.textures.terrain.glowsFrom < 1;
    if (!this.glows) this.glow.release();
  }

  precompile(renderer: WebGLRenderer, withLater = false): void {
    precompile(renderer, [...this.textures.bases, ...this.layers()], withLater);
  }

  /** `gap` is the part of the target that the field does not hide, if there is any. */
  draw(
    renderer: WebGLRenderer,
    gap: Box | null,
    onScreen: boolean,
    withBackdrop: boolean,
    place: PlaceScene | null,
  ): void {
    if (gap && withBackdrop) this.backdrop.draw(renderer, gap, onScreen);
    this.ground.draw(renderer, gap !== null, place);
    if (gap && withBackdrop) this.backdrop.clouds.inFront.draw(renderer);
    this.markings.frames.draw(renderer);
    this.props.draw(renderer);
    place?.things.draw(renderer);
    this.quads.draw(renderer);
    this.wildlifeLayer.draw(renderer);
    if (this.glows && onScreen && this.glow.isReady(renderer)) this.glow.draw(renderer);
    this.markings.glyphs.draw(renderer);
  }

  /** Gets on with what the first frame did without. False while it is to be called again. */
  warm(renderer: WebGLRenderer): boolean {
    void this.textures.atlas.complete();
    return this.layers().filter((layer) => !layer.warm(renderer)).length === 0;
  }

  destroy(): void {
    for (const layer of this.layers()) layer.destroy();
    this.backdrop.destroy();
    this.glow.destroy();
    this.textures.destroy();
  }

  private layers(): Layer[] {
    const { backdrop, ground, props, markings } = this;
    return [
      ...backdrop.layers,
      ...ground.layers,
      props,
      this.quads,
      this.wildlifeLayer,
      markings.frames,
      markings.glyphs,
    ];
  }
}
