import type { WebGLRenderer } from 'pixi.js';
import blockVertex from '../../shaders/layers/block.vert';
import edgeVertex from '../../shaders/layers/edge.vert';
import plainFragment from '../../shaders/layers/plain.frag';
import sunlitFragment from '../../shaders/layers/sunlit.frag';
import turfFragment from '../../shaders/layers/turf.frag';
import turfVertex from '../../shaders/layers/turf.vert';
import noTint from '../../shaders/terrains/no-tint.glsl';
import { CELL_ATTRIBUTES, putCell } from './cell-attributes';
import { type Cells, Motion } from './cells';
import type { CullRegion } from './cull-region';
import { Floor } from './floor';
import { Grass } from './grass';
import { Layer } from './layer';
import type { PlaceScene } from './place/scene';
import { depthOf, isIso, VERGE } from './projection';
import { shaderColors, shaderConstants } from './shader-constants';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';

const TURF = {
  vertex: shaderConstants('MOTION', Motion) + turfVertex,
  fragment: turfFragment,
  attributes: [...CELL_ATTRIBUTES, 'aMotion'],
  opaque: true,
  usesTerrain: true,
  unit: 2,
};
const EDGE = { fragment: plainFragment, attributes: CELL_ATTRIBUTES, unit: 3 };
const BLOCK = { vertex: blockVertex, fragment: sunlitFragment, attributes: ['aSpan', 'aFace'], unit: 7 };

/** On narrower tiles, in CSS pixels, the fringe behind a turf is thinner than a pixel. */
const LEAST_FRINGED = 16;

/** The field itself. Open and closed cells are opaque, and pools, grass and the turf's ragged edges are blended. */
export class GroundLayers {
  readonly layers: Layer[];
  private readonly block: Layer;
  private readonly floor: Floor;
  private readonly grass: Grass;
  private readonly turf: Layer;
  private readonly edges: Layer;

  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    textures: TerrainTextures,
  ) {
    const { sheets, terrain } = textures;
    const tones = shaderColors(terrain.tones);
    this.block = new Layer(BLOCK, uniforms, sheets.strata);
    this.floor = new Floor(cells, uniforms, textures);
    this.grass = new Grass(cells, uniforms, terrain.grass);
    this.turf = new Layer(
      { ...TURF, vertex: tones + (terrain.tintShader ?? noTint) + TURF.vertex },
      uniforms,
      sheets.cover,
      terrain.shader,
    );
    const [fringe_top, fringe_foot, lip_top, lip_foot] = terrain.edgeReach;
    const reach = shaderConstants('EDGE', { fringe_top, fringe_foot, lip_top, lip_foot });
    this.edges = new Layer({ ...EDGE, vertex: tones + reach + edgeVertex }, uniforms, sheets.edges);
    // The block's soft top hides the floor's stepped rim.
    this.layers = [...this.floor.soils, this.floor.pools, this.block, this.turf, this.edges, this.grass];
  }

  /** Whether any open ground has been laid. */
  get hasFloor(): boolean {
    return !this.floor.isEmpty;
  }

  /** `decorShare` is the share of the grass that is drawn. */
  lay(region: CullRegion, now: number, decorShare: number, isBest: boolean): void {
    const { cells } = this;
    const iso = isIso(region.axes);
    const stands = (x: number, y: number) =>
      y === -1 || (x === -1 && iso)
        ? x >= (iso ? -1 : 0) && x < cells.width && y < cells.height
        : cells.stands(x, y, now);
    const hasFringes = region.tileWidth >= LEAST_FRINGED;
    // The sides are numbered as in shaders/layers/edge.vert: the two behind come first.
    const putEdges = (x: number, y: number) => {
      if (hasFringes || x < 0 || y < 0) {
        if (y < 0 || !stands(x, y - 1)) putCell(this.edges, cells, x, y, 0);
        if (!stands(x - 1, y)) putCell(this.edges, cells, x, y, 1);
      }
      if (!stands(x, y + 1)) putCell(this.edges, cells, x, y, 2);
      if (!stands(x + 1, y)) putCell(this.edges, cells, x, y, 3);
    };

    for (const layer of this.layers) layer.clear();
    region.eachVerge(cells, (x, y) => {
      putCell(this.turf, cells, x, y, 0).put(Motion.still, 0, 0, 0);
      putEdges(x, y);
    });
    region.eachCell(cells, (x, y, cell) => {
      const motion = cells.motionOf(cell, now);
      if (cells.isRaised(cell) || motion === Motion.leaving) {
        putCell(this.turf, cells, x, y, 0).put(motion, (cells.starts[cell] ?? 0) - now, 0, 0);
      }
      if (stands(x, y)) putEdges(x, y);
    });
    this.floor.lay(region, now);
    this.grass.lay(region, now, decorShare, isBest);
    this.layBlock(region, iso);
  }

  draw(renderer: WebGLRenderer, withBlock: boolean, wonIsland: PlaceScene | null): void {
    const { soils } = this.floor;
    if (!this.cells.sunk) for (const soil of soils) soil.draw(renderer);
    wonIsland?.drawGround(renderer, this.cells.sunk);
    for (let place = soils.length; place < this.layers.length; place++) {
      const layer = this.layers[place];
      if (withBlock || layer !== this.block) layer?.draw(renderer);
    }
  }

  private layBlock(region: CullRegion, iso: boolean): void {
    const { width, height } = this.cells;
    const depth = depthOf(this.cells);
    const start = iso ? -VERGE : 0;
    for (let x = Math.floor(start); x < width; x++) {
      if (!region.holds(x, height, depth + 1)) continue;
      this.block.put(Math.max(start, x), height, x + 1, height).put(0, depth, start, width);
    }
    for (let y = -1; iso && y < height; y++) {
      if (!region.holds(width, y, depth + 1)) continue;
      this.block.put(width, Math.max(start, y), width, y + 1).put(1, depth, start, height);
    }
  }
}
