import fragment from '../../../shaders/layers/place-thing.frag';
import vertex from '../../../shaders/layers/place-thing.vert';
import type { PlaceSprite } from '../../terrains/place/types';
import type { Pen, Sprite } from '../../terrains/terrain';
import type { Atlas } from '../atlas';
import type { CullRegion } from '../cull-region';
import { Layer } from '../layer';
import { shaderConstants } from '../shader-constants';
import type { Steps } from '../steps';
import type { Uniforms } from '../uniforms';
import { PlaceBehaviour, type PlaceFigure, SMOKE } from './figures';
import { joined, type Slice, slicesOf, WHOLE } from './slices';

type Four = [number, number, number, number];

const attributes = ['aPlace', 'aShape', 'aRegion', 'aBehaviour', 'aJoint', 'aStyle'];

/** The seconds after the wave at which each role rises: first the trees, then what is built, then who lives there. */
const DELAYS: Partial<Record<PlaceFigure['role'], number>> = {
  orchardTree: 0.1,
  forestTree: 0.1,
  house: 0.45,
  turnedHouse: 0.45,
  landmark: 0.7,
};
/** On narrower tiles, in CSS pixels, these are specks, and there would be thousands. */
const LEAST_TILES: Partial<Record<PlaceFigure['role'], number>> = {
  flower: 22,
  person: 22,
  post: 22,
  caravan: 16,
  bush: 16,
  lamp: 11,
  animal: 11,
  crop: 11,
};
/** Under this height, in CSS pixels, more triangles would cost more than the pixels that they save. */
const LEAST_SLICED = 36;
const PUFFS = 5;
const NOWHERE: Four = [0, 0, 0, 0];
const UNCUT = [WHOLE];

/** Everything that stands, lies or moves on a won island. Only the vertex shader moves it. */
export class PlaceSprites extends Layer {
  private readonly cuts = new Map<Sprite, { fine: Slice[]; coarse: Slice[] }>();
  private tileWidth = 0;

  constructor(
    constants: string,
    uniforms: Uniforms,
    private readonly atlas: Atlas,
  ) {
    const kind = {
      vertex: constants + shaderConstants('BEHAVIOUR', PlaceBehaviour) + vertex,
      fragment,
      attributes,
      unit: 6,
    };
    super(kind, uniforms, atlas.texture);
  }

  /** Finds where each sprite is empty, once the atlas is painted. */
  *measure(sprites: readonly Sprite[]): Steps {
    const pen = (this.atlas.texture.resource as HTMLCanvasElement).getContext('2d') as Pen;
    for (const sprite of sprites) {
      const fine = slicesOf(pen, this.atlas.regionOf(sprite));
      this.cuts.set(sprite, { fine, coarse: [joined(fine)] });
      yield;
    }
  }

  /** `decorShare` is the share of flowers, bushes and thickets that is drawn. */
  lay(figures: readonly PlaceFigure[], region: CullRegion, decorShare: number): void {
    this.tileWidth = region.tileWidth;
    this.clear();
    figures.forEach((figure, place) => {
      const { role, thing, scale } = figure;
      const isMinor = role === 'flower' || role === 'bush' || role === 'thicket';
      if (region.tileWidth < (LEAST_TILES[role] ?? 0) || (isMinor && (place * 0.618) % 1 > decorShare))
        return;
      if (region.holds(figure.x, figure.y, 0.8 + (thing.above * scale) / 100)) this.add(figure, decorShare);
    });
  }

  private add(figure: PlaceFigure, decorShare: number): void {
    const { thing, flat, walk, role } = figure;
    const unit = figure.scale / 100;
    if (flat) return this.quad(figure, thing, [PlaceBehaviour.flat, 0, 0, Number(flat.turned)]);
    if (walk) {
      const behaviour: Four = [
        role === 'boat' ? PlaceBehaviour.sail : PlaceBehaviour.walk,
        1 / walk.seconds,
        walk.start,
        walk.rest,
      ];
      for (const sprite of thing.lights ? [thing, thing.lights] : [thing]) {
        const [u, v] = this.atlas.regionOf((sprite === thing && thing.stride) || sprite);
        this.quad(figure, sprite, behaviour, [u, v, walk.from, walk.to], sprite !== thing);
      }
      return;
    }
    this.withLights(figure, thing, [PlaceBehaviour.stand, 0, 0, thing.sway ?? 0]);
    for (const { sprite, at, behaviour, seconds, radius = 0, start = 0 } of thing.parts ?? []) {
      this.withLights(
        figure,
        sprite,
        [PlaceBehaviour[behaviour], 1 / seconds, start, radius * unit],
        [at[0] * unit, at[1] * unit, 0, 0],
      );
    }
    const puffs = this.tileWidth < 16 ? 0 : Math.ceil(PUFFS * Math.min(1, decorShare));
    for (let puff = 0; thing.chimney && puff < puffs; puff++) {
      const [x, y] = thing.chimney;
      this.quad(
        figure,
        SMOKE,
        [PlaceBehaviour.smoke, 0.2, puff / puffs + figure.x * 0.37, figure.scale],
        [x * unit, y * unit, 0, 0],
      );
    }
  }

  private withLights(figure: PlaceFigure, thing: PlaceSprite, behaviour: Four, joint?: Four): void {
    this.quad(figure, thing, behaviour, joint);
    if (thing.lights) this.quad(figure, thing.lights, behaviour, joint, true);
  }

  private quad(
    figure: PlaceFigure,
    sprite: Sprite,
    behaviour: Four,
    joint = NOWHERE,
    isLights = false,
  ): void {
    const { x, y, flat, walk, role, thing } = figure;
    const unit = flat ? 0 : figure.scale / 100;
    const { width, above, below } = sprite;
    // Read by index: unpacking a list is slow in code that has hardly run, and this runs for thousands at once.
    const { 0: u, 1: v, 2: across, 3: down } = this.atlas.regionOf(sprite);
    const reach = flat?.size ?? walk?.by ?? NOWHERE;
    const delay = (DELAYS[role] ?? (walk ? 0.9 : 0.3)) + ((x * 3.7 + y * 5.3) % 1) * (walk ? 0 : 0.15);
    const cuts = behaviour[0] === PlaceBehaviour.stand ? this.cuts.get(sprite) : undefined;
    const isLarge = above * unit * this.tileWidth > LEAST_SLICED;
    const height = above + below;
    for (const { 0: left, 1: top, 2: right, 3: bottom } of (isLarge ? cuts?.fine : cuts?.coarse) ?? UNCUT) {
      this.put(x, y, reach[0], reach[1])
        .put(
          (left - 0.5) * width * unit,
          (top * height - above) * unit,
          (right - 0.5) * width * unit,
          (bottom * height - above) * unit,
        )
        .put(u + left * across, v + top * down, (right - left) * across, (bottom - top) * down)
        .putAll(behaviour)
        .putAll(joint)
        .put(Number(isLights), Number(sprite.glows ?? false), delay, Number(Boolean(thing.lights || walk)));
    }
  }
}
