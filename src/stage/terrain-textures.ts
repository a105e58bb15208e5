import type { TextureSource, WebGLRenderer } from 'pixi.js';
import bakeFragment from '../../shaders/layers/bake.frag';
import cloudFragment from '../../shaders/layers/bake-clouds.frag';
import vertex from '../../shaders/layers/screen.vert';
import type { Terrain } from '../terrains/terrain';
import { Atlas } from './atlas';
import { drawInto, tilingTarget } from './gpu';
import { Layer } from './layer';
import { spritesOf } from './packing';
import type { Painted } from './paint-ahead';
import { programsOf } from './programs';
import { Quads } from './quads';
import { SpriteSheet } from './sprite-sheet';
import { SHEET_NAMES, SHEETS, type SheetName, stampsOn } from './stamps';
import { FrameSlot, SceneSlot } from './uniform-slots';
import { Uniforms } from './uniforms';

/** A fresh field shows no floor, and clouds can come a frame after the first. */
const LATER_SHEETS: readonly SheetName[] = ['floor', 'clouds'];

/** A terrain's textures: its painted sprites, and the sheets that its shader bakes. */
export class TerrainTextures {
  readonly atlas: Atlas;
  readonly sheets = {} as Record<SheetName, TextureSource>;

  /** The shader that lays each sheet's ground. */
  readonly bases: Layer[];
  private readonly uniforms = new Uniforms();
  /** Clouds are the dearest sheet and the same in every terrain, so each set hands them on to the next. */
  private readonly cloudUsers: Set<TerrainTextures>;
  private hasClouds: boolean;
  private stamps: Painted['stamps'] | null = null;
  private hasFloor = false;

  /** `detail` scales the side of every texture, and is a power of two. Nothing is on the GPU before `bake`. */
  constructor(
    readonly terrain: Terrain,
    readonly detail: number,
    baked?: TerrainTextures,
  ) {
    const previous = baked?.detail === detail ? baked : undefined;
    this.hasClouds = previous?.hasClouds ?? false;
    this.cloudUsers = (previous?.cloudUsers ?? new Set<TerrainTextures>()).add(this);
    this.atlas = new Atlas(new SpriteSheet(spritesOf(terrain), detail));
    this.bases = SHEET_NAMES.map((name) => {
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
        later: LATER_SHEETS.includes(name),
      };
      return new Layer(kind, this.uniforms, null, terrain.shader).put(0, 0, 1, 1);
    });
  }

  /** Takes what a worker has painted for this terrain and detail. */
  adopt({ sprites, stamps }: Painted): void {
    this.atlas.adopt(sprites);
    this.stamps = stamps;
  }

  bake(renderer: WebGLRenderer): void {
    // Behind the first draws, which a driver is slow over, a large upload would have to wait.
    renderer.texture.bindSource(this.atlas.texture);
    programsOf(renderer).finishAll();
    this.bakeSheets(
      renderer,
      SHEET_NAMES.filter((name) => !LATER_SHEETS.includes(name)),
    );
  }

  bakeClouds(renderer: WebGLRenderer): void {
    if (this.hasClouds) return;
    this.hasClouds = true;
    this.bakeSheets(renderer, ['clouds']);
  }

  /** Unless it is needed `atOnce`, it does nothing before the floor's sprites and program are ready. */
  bakeFloor(renderer: WebGLRenderer, atOnce: boolean): void {
    if (this.hasFloor) return;
    const { program } = this.bases[SHEET_NAMES.indexOf('floor')] as Layer;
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
      const place = SHEET_NAMES.indexOf(name);
      const { span } = SHEETS[name];
      uniforms.set(SceneSlot.screen, [span[0], span[1], 1, 1]);
      drawInto(renderer, this.sheets[name]);
      this.bases[place]?.draw(renderer);
      // The GPU gets on with it while the stamps are strewn.
      renderer.gl.flush();
      quads.fill(
        this.stamps?.[name] ?? stampsOn(this.terrain, name, (sprite) => this.atlas.regionOf(sprite)),
      );
      // These two keep something other than opacity in their alpha.
      renderer.gl.colorMask(true, true, true, name !== 'cover' && name !== 'floor');
      quads.draw(renderer);
      renderer.gl.colorMask(true, true, true, true);
      this.sheets[name].updateMipmaps();
    }
    quads.destroy();
    renderer.gl.flush();
  }
}
