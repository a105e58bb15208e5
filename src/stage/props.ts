import fragment from '../../shaders/layers/prop.frag';
import vertex from '../../shaders/layers/prop.vert';
import { type Random, seededRandom } from '../core/random';
import { Tile } from '../core/view';
import { COMMON, FIREFLIES } from '../terrains/paint/common';
import { between, oneOf } from '../terrains/paint/pen';
import type { Sprite } from '../terrains/terrain';
import type { Art } from './art';
import type { Cells } from './cells';
import type { CullRegion } from './cull-region';
import { Layer } from './layer';
import { AXES, LIFT, treeScaleOf } from './projection';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

const attributes = ['aPlace', 'aShape', 'aPose', 'aRegion', 'aLight'];

/** How a prop enters and moves. */
const Act = { stand: 0, drive: 1, wave: 2, pop: 3, mine: 4, flicker: 5, fly: 6 } as const;

interface Pose {
  scale?: number;
  /** An offset in the picture, in the units of a sprite. */
  right?: number;
  up?: number;
  /** How much it drops from left to right. */
  slope?: number;
  turn?: number;
  act?: number;
  /** When it appears, in seconds from now. */
  start?: number;
}

const CLOTH_STRIPS = 5;

/** Every sprite that only the shader moves: plants, the verge, flags, mines, lanterns and weather. */
export class Props extends Layer {
  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    private readonly art: Art,
  ) {
    super(
      { vertex: shaderConstants('ACT', Act) + vertex, fragment, attributes, usesTerrain: true },
      uniforms,
      art.atlas.texture,
      art.terrain.shader,
    );
  }

  /** `lushness` is the share of the terrain's decor that is drawn. */
  lay(window: CullRegion, now: number, seed: number, lushness: number): void {
    const { cells } = this;
    const { markScale } = window.axes;
    // A place's own chance, so that nothing changes as the window moves or the field grows.
    const chanceAt = (x: number, y: number) => seededRandom(seed + (y + 1) * 128 + x + 1);
    this.clear();
    window.eachVerge(cells, (x, y) => this.plantVerge(x, y, chanceAt(x, y), window.axes === AXES.iso));
    window.eachVerge(cells, (x, y) => this.fence(x, y, window.axes === AXES.iso));
    window.eachCell(cells, (x, y, cell) => {
      const tile = cells.tiles[cell];
      const bare = tile === Tile.closed || tile === Tile.hidden;
      if (!bare) this.mark(x + 0.5, y + 0.5, cell, (cells.starts[cell] ?? 0) - now, markScale);
      else if (lushness > 0 && cells.stands(x, y, now)) this.plant(x, y, chanceAt(x, y), lushness, markScale);
    });
  }

  /** Adds `share` of the terrain's weather over what is laid, and fireflies at night. */
  layWeather(seed: number, share: number, night: boolean): void {
    const random = seededRandom(seed - 1);
    const { terrain, atlas } = this.art;
    for (const { sprites, count, fall, drift, spin, size } of night
      ? [terrain.weather, FIREFLIES]
      : [terrain.weather]) {
      for (let made = 0; made < count * share; made++) {
        const sprite = oneOf(random, sprites);
        this.put(random(), random(), random() ** 2, random())
          .put(fall, drift, spin, size)
          .put(Act.fly, 0, (sprite.above + sprite.below) / sprite.width, 0)
          .putAll(atlas.regionOf(sprite))
          .put(0, 0, sprite.glows ? 1 : 0, 0);
      }
    }
  }

  private plant(x: number, y: number, random: Random, lushness: number, markScale: number): void {
    const { sprites, share } = this.art.terrain.decor;
    for (let left = share * lushness; random() < left; left--) {
      const scale = between(random, 0.8, 1.15) * Math.sqrt(markScale);
      const sprite = oneOf(random, sprites);
      this.add(sprite, x + between(random, 0.3, 0.85), y + between(random, 0.3, 0.85), {
        scale,
      });
    }
  }

  private plantVerge(x: number, y: number, random: Random, iso: boolean): void {
    const { tall, low, density } = this.art.terrain.verge;
    const { width, height } = this.cells;
    const growth = treeScaleOf(this.cells) * (iso ? Math.min(1, 0.72 + 0.1 * Math.max(x, y)) : 0.9);
    const put = (sprites: readonly Sprite[], along: number, back: number, scale: number) => {
      if (sprites.length === 0) return;
      const [atX, atY] = [x < 0 ? -back : x + along, y < 0 ? -back : y + along];
      this.add(oneOf(random, sprites), atX, atY, { scale });
    };
    const last = x === width - 1 || y === height - 1;
    if (!last && random() < density / growth) put(tall, random(), 0.52, growth * between(random, 0.7, 1.15));
    for (const along of [0.2, 0.65]) {
      const scale = between(random, 0.7, 1.1) * (last ? 0.8 : Math.sqrt(growth));
      if (random() < density + 0.1)
        put(low, along + between(random, -0.1, 0.1), between(random, 0.3, 0.45), scale);
    }
  }

  private fence(x: number, y: number, iso: boolean): void {
    const { fence } = this.art.terrain.verge;
    const slope = iso ? AXES.iso.xy / AXES.iso.xx : 0;
    if (x >= 0) for (const along of iso ? [0.5] : [0.25, 0.75]) this.add(fence, x + along, -0.08, { slope });
    else if (y >= 0) this.add(fence, -0.08, y + 0.5, { slope: -slope });
  }

  private mark(x: number, y: number, cell: number, start: number, scale: number): void {
    const { cells } = this;
    const { pole, cloth, mine } = this.art.terrain;
    const tile = cells.tiles[cell];
    if (tile === Tile.flag || tile === Tile.wrongFlag) {
      const wrong = tile === Tile.wrongFlag;
      const pose = {
        scale,
        start,
        right: -12,
        up: scale > 1 ? -20 : -10,
        ...(wrong && { turn: 1.15, right: -20, up: -4 }),
      };
      this.add(pole, x, y, { ...pose, act: Act.drive });
      for (let slope = 0; slope < CLOTH_STRIPS; slope++)
        this.add(cloth, x, y, { ...pose, slope, act: Act.wave });
    } else if (tile === Tile.mine) {
      this.add(COMMON.scorch, x, y, { scale: scale * 0.9, start, act: Act.pop });
      this.add(mine, x, y, { scale: scale * 0.92, start, act: Act.mine });
    } else if (tile === Tile.blown) {
      this.add(COMMON.crater, x, y, { scale: Math.sqrt(scale), start, act: Act.pop, up: -LIFT * 60 });
    } else if (cells.lanterns.has(cell)) {
      // To one side, where the digit is not.
      const pose = { scale: 1.2, start, right: scale > 1 ? -32 : -23, up: scale > 1 ? -36 : -12 };
      this.add(COMMON.halo, x, y, { ...pose, act: Act.flicker, up: pose.up + 11 });
      this.add(COMMON.lantern, x, y, { ...pose, act: Act.pop });
    }
  }

  private add(sprite: Sprite, x: number, y: number, pose: Pose): void {
    const { cells } = this;
    const unit = (pose.scale ?? 1) / 100;
    const seen = x < 0 || y < 0 || cells.tiles[Math.floor(y) * cells.width + Math.floor(x)] !== Tile.hidden;
    // Cloth hangs from its left edge, and everything else stands on its middle.
    const left = pose.act === Act.wave ? 0 : -sprite.width / 2;
    this.put(x, y, (pose.right ?? 0) * unit, -(pose.up ?? 0) * unit - LIFT)
      .put(left * unit, -sprite.above * unit, sprite.width * unit, (sprite.above + sprite.below) * unit)
      .put(pose.act ?? Act.stand, Math.max(-9, pose.start ?? -9), pose.slope ?? 0, pose.turn ?? 0)
      .putAll(this.art.atlas.regionOf(sprite))
      .put(Number(seen), cells.lampAt(Math.round(x), Math.round(y)), sprite.glows ? 1 : 0, sprite.sway ?? 0);
  }
}
