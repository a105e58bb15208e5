import type { TextureSource, WebGLRenderer } from 'pixi.js';
import bakeFragment from '../../shaders/layers/bake.frag';
import cloudFragment from '../../shaders/layers/bake-clouds.frag';
import vertex from '../../shaders/layers/screen.vert';
import { type Random, seededRandom } from '../core/random';
import type { Stamps } from '../terrains/ground';
import { between, oneOf } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { Atlas } from './atlas';
import { drawInto, tilingTarget } from './gpu';
import { Layer } from './layer';
import { sheetFor } from './paint-ahead';
import { programsOf } from './programs';
import { type Quad, Quads } from './quads';
import { FrameSlot, SceneSlot } from './uniform-slots';
import { Uniforms } from './uniforms';

/** Each baked texture's pixels, and the tile widths that it spans. */
const SHEETS = {
  cover: { pixels: [1024, 512], span: [4, 2.31], tiles: true },
  floor: { pixels: [1024, 512], span: [4, 2.31], tiles: true },
  strata: { pixels: [1024, 512], span: [4, 2], tiles: false },
  edges: { pixels: [1024, 256], span: [2, 0.4], tiles: false },
  clouds: { pixels: [1024, 512], span: [2, 1], tiles: false },
} as const;

type SheetName = keyof typeof SHEETS;
const NAMES = Object.keys(SHEETS) as SheetName[];

/** A terrain's textures: its painted sprites, and the sheets that its shader bakes. */
export class TerrainTextures {
  readonly atlas: Atlas;
  readonly sheets = {} as Record<SheetName, TextureSource>;

  /** The shader that lays each sheet's ground. */
  readonly bases: Layer[];
  private readonly uniforms = new Uniforms();
  /** Clouds are the dearest sheet and the same in every terrain, so each set hands them on to the next. */
  private readonly cloudUsers: Set<TerrainTextures>;
  private readonly hasClouds: boolean;
  private hasFloor = false;

  /** `detail` scales the side of every texture, and is a power of two. Nothing is on the GPU before `bake`. */
  constructor(
    readonly terrain: Terrain,
    readonly detail: number,
    baked?: TerrainTextures,
  ) {
    const previous = baked?.detail === detail ? baked : undefined;
    this.hasClouds = previous !== undefined;
    this.cloudUsers = (previous?.cloudUsers ?? new Set<TerrainTextures>()).add(this);
    this.atlas = new Atlas(sheetFor(terrain, detail));
    this.bases = NAMES.map((name) => {
      const { pixels, tiles } = SHEETS[name];
      this.sheets[name] =
        name === 'clouds' && previous
          ? previous.sheets.clouds
          : tilingTarget(pixels[0] * detail, pixels[1] * detail, tiles);
      const fragment =
        name === 'clouds' ? cloudFragment : `#define BAKE_${name.toUpperCase()}\n${bakeFragment}`;
      const kind = {
        vertex,
        fragment,
        attributes: ['aBox'],
        opaque: true,
        usesTerrain: name !== 'clouds',
        later: name === 'floor',
      };
      return new Layer(kind, this.uniforms, null, terrain.shader).put(0, 0, 1, 1);
    });
  }

  /** Bakes all but the floor, which a fresh field does not show. */
  bake(renderer: WebGLRenderer): void {
    programsOf(renderer).finishAll();
    this.bakeSheets(
      renderer,
      NAMES.filter((name) => name !== 'floor' && !(name === 'clouds' && this.hasClouds)),
    );
  }

  /** Unless it is needed `atOnce`, it does nothing before the floor's sprites and program are ready. */
  bakeFloor(renderer: WebGLRenderer, atOnce: boolean): void {
    if (this.hasFloor) return;
    const { program } = this.bases[NAMES.indexOf('floor')] as Layer;
    programsOf(renderer).begin(program);
    this.hasFloor = atOnce || (this.atlas.isComplete && programsOf(renderer).isReady(program));
    if (this.hasFloor) this.bakeSheets(renderer, ['floor']);
  }

  destroy(): void {
    for (const base of this.bases) base.destroy();
    const { clouds, ...own } = this.sheets;
    for (const texture of [this.atlas.texture, ...Object.values(own)]) texture.destroy();
    this.cloudUsers.delete(this);
    if (this.cloudUsers.size === 0) clouds.destroy();
  }

  private bakeSheets(renderer: WebGLRenderer, names: readonly SheetName[]): void {
    const { uniforms } = this;
    const quads = new Quads(uniforms, this.atlas);
    uniforms.frame[FrameSlot.tileWidth] = 1;
    for (const name of names) {
      const place = NAMES.indexOf(name);
      const { span } = SHEETS[name];
      uniforms.set(SceneSlot.screen, [span[0], span[1], 1, 1]);
      drawInto(renderer, this.sheets[name]);
      this.bases[place]?.draw(renderer);
      // The GPU gets on with it while the stamps are strewn.
      renderer.gl.flush();
      quads.clear();
      for (const quad of this.stampsOn(name, seededRandom(place))) quads.add(quad);
      // These two keep something other than opacity in their alpha.
      renderer.gl.colorMask(true, true, true, name !== 'cover' && name !== 'floor');
      quads.draw(renderer);
      renderer.gl.colorMask(true, true, true, true);
      this.sheets[name].updateMipmaps();
    }
    quads.destroy();
    renderer.gl.flush();
  }

  private stampsOn(name: SheetName, random: Random): Quad[] {
    if (name === 'clouds') return [];
    const { stamps } = this.terrain;
    const { span, tiles } = SHEETS[name];
    const [width, height] = span;
    const scatter = (groups: readonly Stamps[] | undefined, top: number, rows: number) =>
      (groups ?? []).flatMap((group) => {
        const quads = Array.from({ length: group.count }, () => stamp(group, random, width, top, rows));
        return quads.flatMap((quad) => wrapped(quad, width, tiles ? height : 0)).sort((a, b) => a.y - b.y);
      });
    if (name !== 'edges') return scatter(stamps[name], 0, height);
    return [...scatter(stamps.lip, 0, height / 2), ...scatter(stamps.fringe, height / 2, height / 2)];
  }
}

function stamp(group: Stamps, random: Random, width: number, top: number, height: number): Quad {
  const scale = between(random, ...group.size);
  return {
    sprite: oneOf(random, group.sprites),
    x: random() * width,
    y: top + between(random, ...(group.band ?? [0, 1])) * height,
    scaleX: scale,
    scaleY: scale,
    rotation: between(random, -1, 1) * (group.turn ?? 0),
    tint: Math.round(between(random, group.shade ?? 1, 1) * 255) * 0x010101,
    alpha: 1,
  };
}

/** A stamp, and its copies across each edge that it is near, so that the texture tiles. */
function wrapped(quad: Quad, width: number, height: number): Quad[] {
  const reach = (Math.max(quad.sprite.width, quad.sprite.above, quad.sprite.below) * quad.scaleX) / 100;
  const places = (value: number, span: number) =>
    span === 0 ? [value] : [value - span, value, value + span].filter((v) => v > -reach && v < span + reach);
  return places(quad.x, width).flatMap((x) => places(quad.y, height).map((y) => ({ ...quad, x, y })));
}
