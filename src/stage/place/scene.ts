import type { WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/layers/place-ground.frag';
import vertex from '../../../shaders/layers/place-ground.vert';
import type { View } from '../../core/view';
import { rgba } from '../../terrains/paint/pen';
import type { Place } from '../../terrains/place/types';
import { Atlas } from '../atlas';
import type { CullRegion } from '../cull-region';
import { drawInto } from '../gpu';
import { Layer, type LayerKind } from '../layer';
import { precompile } from '../programs';
import type { Axes } from '../projection';
import { distantDetail } from '../quality';
import { SpriteSheet } from '../sprite-sheet';
import { finish, type Steps } from '../steps';
import type { TerrainTextures } from '../terrain-textures';
import type { Uniforms } from '../uniforms';
import { figuresOf, type PlaceFigure, spritesOf } from './figures';
import { PlaceMap } from './map';
import { planOf } from './plan';
import { PlaceSprites } from './things';

/** In cells. */
const WAVE_STEP = 3;

/** A place's colours as GLSL constants. */
function constantsOf({ ground, lamps }: Place): string {
  const colors = {
    OPEN: ground.open,
    GROVE: ground.grove,
    BASE: rgba(ground.base ?? '#000000'),
    SHADOW: rgba(ground.shadow),
    PATH: rgba(ground.path),
    KERB: rgba(ground.kerb),
    LAMP: rgba(lamps.color),
  };
  const lines = Object.entries(colors).map(
    ([name, [r, g, b]]) => `const vec3 PLACE_${name} = vec3(${r}, ${g}, ${b});\n`,
  );
  return `${lines.join('')}const float PLACE_LAMPS = float(${lamps.least});\n`;
}

/** The layers of a won island in one terrain: its ground, and the things on it. */
export class PlaceScene {
  readonly things: PlaceSprites;
  private readonly atlas: Atlas;
  private readonly map: PlaceMap;
  private readonly ground: Layer;
  private readonly groundKind: LayerKind;
  private readonly layers: Layer[];
  private reach = { x: 0, y: 0, radius: Infinity };
  private layThings = () => {};
  private figures: PlaceFigure[] = [];
  /** What the plan was made for. */
  private planned = '';
  /** The count of the hour's changes when the map was drawn. Nothing else moves its shadows. */
  private bakedAt = -1;

  constructor(
    private readonly place: Place,
    private readonly uniforms: Uniforms,
    { sheets, detail }: TerrainTextures,
  ) {
    const constants = constantsOf(place);
    const { sheet } = place.ground;
    this.atlas = new Atlas(new SpriteSheet(spritesOf(place), 2 * distantDetail(detail)));
    this.things = new PlaceSprites(constants, uniforms, this.atlas);
    this.map = new PlaceMap(uniforms, this.atlas, detail);
    const unit = sheet === 'floor' ? 1 : 2;
    this.groundKind = {
      vertex: constants + vertex,
      fragment: constants + fragment,
      attributes: ['aBox'],
      unit,
    };
    this.ground = new Layer(this.groundKind, uniforms, sheets[sheet]);
    this.layers = [this.map, this.ground, this.things];
  }

  /** Paints, and has the driver start compiling. */
  *prepare(renderer: WebGLRenderer): Steps {
    precompile(renderer, this.layers);
    yield* this.atlas.prepare();
    yield* this.things.measure(spritesOf(this.place));
  }

  /** Uploads and links, so that a victory has only to plan. False while it is to be called again. */
  warm(renderer: WebGLRenderer): boolean {
    renderer.texture.bindSource(this.atlas.texture, 0);
    // Between frames, a draw on the screen would blank it.
    drawInto(renderer, this.map.texture);
    return this.layers.every((layer) => layer.warm(renderer));
  }

  /** Nothing may be laid or drawn between its steps. They can be left unfinished. */
  *plan(view: View, seed: number, axes: Axes): Steps {
    const key = `${seed} ${axes.markScale} ${view.width} ${view.tiles.join('')}`;
    if (this.planned === key) return;
    this.planned = '';
    const plan = yield* planOf(view, seed);
    this.figures = yield* figuresOf(plan, this.place, axes);
    yield* this.map.lay(view, plan, this.figures, this.place.ground.spread ?? 1);
    this.planned = key;
    this.bakedAt = -1;
  }

  lay(view: View, seed: number, region: CullRegion, decorShare: number): void {
    finish(this.plan(view, seed, region.axes));
    this.layThings = () => {
      const { x, y, radius } = this.reach;
      const most = radius * Math.abs(radius);
      const reached = this.figures.filter((figure) => (figure.x - x) ** 2 + (figure.y - y) ** 2 < most);
      this.things.lay(reached, region, decorShare);
    };
    this.layThings();
    this.ground.clear();
    for (let y = 0; y < view.height; y += 2) {
      for (let x = 0; x < view.width; x += 2) {
        if (region.holds(x + 1, y + 1, 1.5))
          this.ground.put(x, y, Math.min(view.width, x + 2), Math.min(view.height, y + 2));
      }
    }
  }

  /** Things are laid a little ahead of a victory's wave, since those that have not risen would cost as much. */
  followWave(x: number, y: number, radius: number): void {
    const stepped = Math.ceil(radius / WAVE_STEP) * WAVE_STEP;
    if (stepped === this.reach.radius) return;
    this.reach = { x, y, radius: stepped };
    this.layThings();
  }

  /** Brings the map up to date. It leaves the renderer aimed elsewhere. */
  refresh(renderer: WebGLRenderer): void {
    if (this.bakedAt !== this.uniforms.hourChanges) this.map.bake(renderer);
    this.bakedAt = this.uniforms.hourChanges;
  }

  /** Until it is `whole`, the game's own ground shows through it. */
  drawGround(renderer: WebGLRenderer, whole: boolean): void {
    this.groundKind.opaque = whole;
    renderer.texture.bindSource(this.map.texture, 0);
    this.ground.draw(renderer);
  }

  destroy(): void {
    for (const layer of this.layers) layer.destroy();
    this.atlas.texture.destroy();
  }
}
