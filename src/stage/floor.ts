import floorFragment from '../../shaders/layers/floor.frag';
import floorVertex from '../../shaders/layers/floor.vert';
import poolFragment from '../../shaders/layers/pool.frag';
import poolVertex from '../../shaders/layers/pool.vert';
import { clamp } from '../core/clamp';
import { cellAt, contains } from '../core/grid';
import { Healing } from '../core/healing';
import { CELL_ATTRIBUTES, putCell } from './cell-attributes';
import type { Cells } from './cells';
import type { CullRegion } from './cull-region';
import { HEALING_SECONDS } from './healing-times';
import { Layer, type LayerKind } from './layer';
import { shaderColors, shaderConstants } from './shader-constants';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';

/** What lies at a place, as the open cells round it need to know. The first three are open ground. */
const Plot = { bare: 0, healed: 1, pool: 2, turf: 3, outside: 4 } as const;
/** A scar's strength is sent in this many steps. */
const SCAR_STEPS = 32;
/** A plot or a scar's step and its start, up to half of this many seconds either side of now, share one number. */
const SPAN = 32;

/** How far a pool's bank can reach into a dry cell. */
const SHORE = 0.36;
/** A cell's three neighbours at each of its corners, of nine cells counted row by row. */
const CORNERS = [
  [0, 1, 3],
  [1, 2, 5],
  [3, 6, 7],
  [5, 7, 8],
];

const CONSTANTS =
  shaderConstants('PLOT', { ...Plot, span: SPAN, scar_steps: SCAR_STEPS }) +
  shaderConstants('SECONDS', HEALING_SECONDS);
const SHARED = {
  attributes: [...CELL_ATTRIBUTES, 'aBehind', 'aBeside', 'aAhead'],
  usesTerrain: true,
  unit: 1,
};
const FLOOR = {
  ...SHARED,
  attributes: [...SHARED.attributes, 'aScars'],
  vertex: CONSTANTS + floorVertex,
  fragment: floorFragment,
  opaque: true,
};
const CHANGING_FLOOR = { ...FLOOR, later: true, fragment: `#define CHANGING\n${floorFragment}` };
const POOL = {
  later: true,
  ...SHARED,
  vertex: CONSTANTS + poolVertex,
  fragment: poolFragment,
};

const codeOf = (plot: number, start: number): number => (plot + 0.5) * SPAN + clamp(start, -9, 9);
const isPool = (code: number): boolean => Math.floor(code / SPAN) === Plot.pool;
const isFullPool = (code: number): boolean => isPool(code) && code < codeOf(Plot.pool, -HEALING_SECONDS.heal);

/** Open ground: soil that heals, and the pools that openings become. Each cell is told of its eight neighbours. */
export class Floor {
  /** One of them is laid. Most frames have no new growth and no scars, and are spared the cost of both. */
  readonly soils: readonly [resting: Layer, changing: Layer];
  readonly pools: Layer;
  isEmpty = true;
  /** The cell that is being laid and its neighbours, row by row. */
  private readonly codes = Array.from({ length: 9 }, () => 0);

  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    { sheets, terrain }: TerrainTextures,
  ) {
    const vertex = shaderColors(terrain.tones) + FLOOR.vertex;
    const soil = (kind: LayerKind) => new Layer({ ...kind, vertex }, uniforms, sheets.floor, terrain.shader);
    this.soils = [soil(FLOOR), soil(CHANGING_FLOOR)];
    this.pools = new Layer(POOL, uniforms, sheets.floor, terrain.shader);
  }

  lay(region: CullRegion, now: number): void {
    const { cells, codes } = this;
    const soil = this.soils[now < cells.restsAt || cells.scars.hasAny ? 1 : 0];
    for (const layer of [...this.soils, this.pools]) layer.clear();
    this.isEmpty = true;
    region.eachCell(cells, (x, y) => {
      if (cells.stands(x, y, now)) return;
      this.isEmpty = false;
      for (let place = 0; place < 9; place++) {
        codes[place] = this.codeAt(x + (place % 3) - 1, y + Math.floor(place / 3) - 1, now);
      }
      if (!this.isUnderWater()) this.putSoil(soil, x, y, now);
      if (this.isWet(1, 3, 4, 5, 7)) this.putPool(x, y);
    });
  }

  private putSoil(soil: Layer, x: number, y: number, now: number): void {
    const { scars } = this.cells;
    const scarAt = (right: number, down: number) =>
      codeOf(
        Math.round(scars.strengthAt(x + right, y + down) * SCAR_STEPS),
        scars.startAt(x + right, y + down) - now,
      );
    this.put(soil, x, y, 0, 0, 1, 1);
    soil.put(scarAt(0, 0), scarAt(1, 0), scarAt(0, 1), scarAt(1, 1));
  }

  private isWet(...places: number[]): boolean {
    return places.some((place) => isPool(this.codes[place] ?? 0));
  }

  /** Water hides all of a cell that has at most one dry cell at each of its corners. */
  private isUnderWater(): boolean {
    const isDry = (place: number) => !isFullPool(this.codes[place] ?? 0);
    return !isDry(4) && CORNERS.every((corner) => corner.filter(isDry).length < 2);
  }

  /** A shore cell draws only its side towards the water. No bank reaches one that it meets only at a corner. */
  private putPool(x: number, y: number): void {
    const inset = (...places: number[]) => (this.isWet(4, ...places) ? 0 : 1 - SHORE);
    this.put(this.pools, x, y, inset(3, 1, 7), inset(1, 3, 5), 1 - inset(5, 1, 7), 1 - inset(7, 3, 5));
  }

  private put(layer: Layer, x: number, y: number, left: number, top: number, right: number, bottom: number) {
    const { codes } = this;
    putCell(layer, this.cells, x, y, left);
    [top, right, bottom].forEach((side, row) => {
      layer.put(codes[row * 3] ?? 0, codes[row * 3 + 1] ?? 0, codes[row * 3 + 2] ?? 0, side);
    });
  }

  private codeAt(x: number, y: number, now: number): number {
    const { cells } = this;
    if (!contains(cells, x, y)) return codeOf(Math.min(x, y) < 0 ? Plot.turf : Plot.outside, -9);
    const cell = cellAt(cells, x, y);
    if (cells.stands(x, y, now)) return codeOf(Plot.turf, -9);
    const { healing } = cells;
    const living = healing.states[cell] === Healing.opening ? Plot.pool : Plot.healed;
    return codeOf(healing.isAlive(cell) ? living : Plot.bare, (healing.starts[cell] ?? 0) - now);
  }
}
