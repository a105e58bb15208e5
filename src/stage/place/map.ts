import { TextureSource, type WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/layers/place-map.frag';
import vertex from '../../../shaders/layers/place-map.vert';
import type { Size } from '../../core/grid';
import type { Sprite } from '../../terrains/terrain';
import type { Atlas } from '../atlas';
import { drawInto } from '../gpu';
import { Layer } from '../layer';
import { hasSmallScreen } from '../quality';
import type { Steps } from '../steps';
import type { Uniforms } from '../uniforms';
import { rounded, spaced } from './curve';
import { BLOB, type PlaceFigure } from './figures';
import type { PlacePlan } from './site';

const KIND = { vertex, fragment, attributes: ['aPlace', 'aShape', 'aRegion', 'aChannels'], unit: 6 };
/** The most pixels to a cell, and to the map's longer side on each size of screen at full detail. */
const DENSITY = 56;
const SIDE = { large: 1024, small: 720 };
const FIGURES_IN_STEP = 100;

/**
 * The island from above, as a texture whose channels are paths, groves, lamplight and shadows. It is drawn
 * again only when the sun moves, so in a frame all of these cost one fetch, however they overlap.
 */
export class PlaceMap extends Layer {
  /** Not a power of two, like the maps that follow it: some drivers compile a program again for each kind. */
  texture = new TextureSource({ width: 3, height: 3 });

  constructor(
    uniforms: Uniforms,
    private readonly atlas: Atlas,
    private readonly detail: number,
  ) {
    super(KIND, uniforms, atlas.texture);
  }

  *lay({ width, height }: Size, plan: PlacePlan, figures: readonly PlaceFigure[], spread: number): Steps {
    const side = (hasSmallScreen() ? SIDE.small : SIDE.large) * Math.sqrt(this.detail);
    const density = Math.min(DENSITY, side / Math.max(width, height));
    this.texture.destroy();
    this.texture = new TextureSource({
      width: Math.round(width * density),
      height: Math.round(height * density),
    });
    this.clear();
    for (const path of plan.paths) {
      yield;
      for (const [x, y] of spaced(rounded(rounded(path.points)), path.width / 4)) {
        this.blob(x, y, path.width * (0.8 + 0.06 * Math.sin(x * 5 + y * 4)), 0.45, 0, 0, 0);
      }
    }
    for (const { x, y, radius } of plan.squares) {
      for (let coat = 0; coat < 3; coat++) this.blob(x, y, radius * 1.3, 1, 0, 0, 0);
    }
    for (const [x, y] of plan.shores) this.blob(x, y, 1.25, 0, 0.45, 0, 0);
    for (let at = 0; at < figures.length; at += FIGURES_IN_STEP) {
      yield;
      for (const figure of figures.slice(at, at + FIGURES_IN_STEP))
        if (!figure.flat && !figure.walk) this.mark(figure, spread);
    }
  }

  bake(renderer: WebGLRenderer): void {
    drawInto(renderer, this.texture);
    this.draw(renderer);
  }

  /** Warming comes this way too, since drivers compile a program again for another kind of blending. */
  override draw(renderer: WebGLRenderer): void {
    const { gl } = renderer;
    // Each channel fills up by itself, so that two shadows are no darker than one.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    super.draw(renderer);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  override destroy(): void {
    this.texture.destroy();
    super.destroy();
  }

  private mark({ thing, role, x, y, scale }: PlaceFigure, spread: number): void {
    if (role === 'flower' || role === 'crop' || role === 'post') return;
    const unit = scale / 100;
    const radius = Math.min(thing.width * unit, 1.9);
    const grows = role.endsWith('Tree') || role === 'thicket' || role === 'bush';
    this.shadow(thing, x, y, unit, 0);
    for (const { sprite, at, behaviour } of thing.parts ?? [])
      if (behaviour === 'spin') this.shadow(sprite, x, y, unit, at[1]);
    if (role !== 'lamp') this.blob(x, y, radius * (grows ? 0.55 : 0.95), 0, 0, 0, grows ? 0.55 : 0.9);
    if (grows) this.blob(x, y, (0.35 + radius * 1.1) * spread, 0, 0.8, 0, 0);
    if (role === 'lamp') this.blob(x, y, 1.25, 0, 0, 0.85, 0);
    else if (thing.lights || thing.glows)
      this.blob(x + 0.3, y + 0.3, 0.4 + radius, 0, 0, grows ? 0.14 : 0.55, 0);
  }

  private shadow(sprite: Sprite, x: number, y: number, unit: number, top: number): void {
    const { width, above, below } = sprite;
    this.put(x, y, 1, 0)
      .put((-width / 2) * unit, (top - above) * unit, width * unit, (above + below) * unit)
      .putAll(this.atlas.regionOf(sprite))
      .put(0, 0, 0, 0.92);
  }

  private blob(x: number, y: number, radius: number, ...channels: [number, number, number, number]): void {
    this.put(x, y, 0, 0)
      .put(-radius, -radius, 2 * radius, 2 * radius)
      .putAll(this.atlas.regionOf(BLOB))
      .putAll(channels);
  }
}
