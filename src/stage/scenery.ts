import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { Art } from './art';
import { Backdrop } from './backdrop';
import type { FieldCamera } from './camera';
import type { Cells } from './cells';
import { Ground } from './ground';
import type { Layer } from './layer';
import { Minimap } from './minimap';
import { Particles } from './particles';
import { Props } from './props';
import { Quads } from './quads';
import { Signs } from './signs';
import type { Uniforms } from './uniforms';
import { Weather } from './weather';
import { Wildlife } from './wildlife';

/** Every mesh of one terrain, in the order of drawing. All of it goes when the terrain changes. */
export class Scenery {
  readonly backdrop: Backdrop;
  readonly ground: Ground;
  readonly props: Props;
  readonly quads: Quads;
  readonly weather: Weather;
  readonly signs: Signs;
  readonly minimap: Minimap;
  readonly particles: Particles;
  readonly wildlife: Wildlife;

  constructor(
    readonly art: Art,
    cells: Cells,
    camera: FieldCamera,
    uniforms: Uniforms,
    glyphSheet: TextureSource,
  ) {
    this.backdrop = new Backdrop(uniforms, art);
    this.ground = new Ground(cells, uniforms, art);
    this.props = new Props(cells, uniforms, art);
    this.quads = new Quads(uniforms, art.atlas);
    this.weather = new Weather(uniforms, art);
    this.signs = new Signs(cells, uniforms, art.skin, glyphSheet);
    this.minimap = new Minimap(cells, camera, uniforms, art.skin);
    this.particles = new Particles(art.skin);
    this.wildlife = new Wildlife(cells, camera, art.skin.wildlife);
  }

  /** With `filled`, the field hides everything behind it. */
  draw(renderer: WebGLRenderer, filled: boolean): void {
    if (!filled) this.backdrop.draw(renderer);
    this.ground.draw(renderer, !filled);
    this.props.scenery.draw(renderer);
    this.signs.frames.draw(renderer);
    this.props.marks.draw(renderer);
    this.quads.draw(renderer);
    this.weather.draw(renderer);
    this.signs.glyphs.draw(renderer);
    if (this.minimap.needed) {
      this.minimap.refresh();
      this.minimap.layer.draw(renderer);
    }
  }

  warm(renderer: WebGLRenderer): void {
    for (const layer of [...this.layers(), this.minimap.layer]) layer.warm(renderer);
  }

  destroy(): void {
    for (const layer of this.layers()) layer.destroy();
    this.minimap.destroy();
    this.art.destroy();
  }

  private layers(): Layer[] {
    const { backdrop, ground, props, signs } = this;
    const single = [props.scenery, props.marks, this.quads, this.weather, signs.frames, signs.glyphs];
    return [...backdrop.layers, ...ground.layers, ...single];
  }
}
