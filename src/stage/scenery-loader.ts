import type { WebGLRenderer } from 'pixi.js';
import type { Terrain } from '../terrains/terrain';
import type { PaintedTerrain } from './paint-ahead';
import type { Scenery } from './scenery';
import { Job, type Steps } from './steps';
import { TerrainTextures } from './terrain-textures';

export interface SceneryUser {
  build(textures: TerrainTextures): Scenery;
  /** A new scenery has been baked; or with null, the present one is about to be destroyed. */
  onChange(scenery: Scenery | null): void;
}

const isOf = (scenery: Scenery | null, terrain: Terrain, detail: number) =>
  scenery?.textures.terrain === terrain && scenery.textures.detail === detail;

/** Holds the scenery that a picture draws, and the one that is being prepared to follow it. */
export class SceneryLoader {
  current: Scenery | null = null;
  /** What a worker has painted, which is used if it is of the terrain that is prepared next. */
  painted: PaintedTerrain | null = null;
  private next: Job<Scenery> | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly user: SceneryUser,
  ) {}

  hasLoaded(terrain: Terrain, detail: number): boolean {
    return isOf(this.current, terrain, detail);
  }

  /** Starts on the terrain that comes next, in place of any other, while the present one is still drawn. */
  prepare(terrain: Terrain, detail: number): Job<Scenery> {
    if (!this.next || !isOf(this.next.product, terrain, detail)) {
      this.dropNext();
      const scenery = this.user.build(new TerrainTextures(terrain, detail, this.current?.textures));
      // With no picture yet, there is no frame to hold up.
      if (!this.current) scenery.precompile(this.renderer);
      this.next = new Job(scenery, this.compileAndPaint(scenery));
    }
    const { painted } = this;
    this.painted = null;
    if (painted?.terrain === terrain && painted.detail === detail) this.next.product.textures.adopt(painted);
    else painted?.sprites.close();
    return this.next;
  }

  /** The first frame will be of a game under way, so it needs the programs that a fresh field does without. */
  expectOpenGround(): void {
    this.next?.product.precompile(this.renderer, true);
  }

  /** Bakes the terrain, unless it is the one that is there. */
  load(terrain: Terrain, detail: number): void {
    if (this.hasLoaded(terrain, detail)) return;
    const scenery = this.prepare(terrain, detail).finish();
    this.next = null;
    this.unload();
    scenery.textures.bake(this.renderer);
    this.current = scenery;
    this.user.onChange(scenery);
  }

  unload(): void {
    this.dropNext();
    this.user.onChange(null);
    this.current?.destroy();
    this.current = null;
  }

  private *compileAndPaint(scenery: Scenery): Steps {
    scenery.precompile(this.renderer);
    yield* scenery.textures.atlas.prepare();
  }

  private dropNext(): void {
    this.next?.cancel();
    this.next?.product.destroy();
    this.next = null;
  }
}
