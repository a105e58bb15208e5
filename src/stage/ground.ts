import type { WebGLRenderer } from 'pixi.js';
import blockVertex from '../../shaders/layers/block.vert';
import edgeVertex from '../../shaders/layers/edge.vert';
import floorFragment from '../../shaders/layers/floor.frag';
import floorVertex from '../../shaders/layers/floor.vert';
import sunlitFragment from '../../shaders/layers/sunlit.frag';
import turfFragment from '../../shaders/layers/turf.frag';
import turfVertex from '../../shaders/layers/turf.vert';
import { Tile } from '../core/view';
import type { Art } from './art';
import { type Cells, Motion } from './cells';
import type { CullRegion } from './cull-region';
import { Layer } from './layer';
import { AXES, depthOf, VERGE } from './projection';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

const CELL = ['aCell', 'aLamps'];
const SOLID = { opaque: true, usesTerrain: true };
const FLOOR = {
  ...SOLID,
  vertex: floorVertex,
  fragment: floorFragment,
  attributes: [...CELL, 'aSides', 'aCorners'],
  unit: 1,
};
const TURF = {
  ...SOLID,
  vertex: shaderConstants('MOTION', Motion) + turfVertex,
  fragment: turfFragment,
  attributes: [...CELL, 'aMotion'],
  unit: 2,
};
const EDGE = { vertex: edgeVertex, fragment: sunlitFragment, attributes: CELL, unit: 3 };
const BLOCK = { vertex: blockVertex, fragment: sunlitFragment, attributes: ['aSpan', 'aFace'], unit: 7 };

/** A cell's neighbours across its sides, in the order of shaders/layers/edge.vert: the two behind come first. */
const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;

/** The field itself. Open and closed cells are opaque, and only the turf's ragged edges are blended. */
export class Ground {
  readonly layers: Layer[];
  private readonly block: Layer;
  private readonly floor: Layer;
  private readonly turf: Layer;
  private readonly edges: Layer;

  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    { sheets, terrain }: Art,
  ) {
    this.block = new Layer(BLOCK, uniforms, sheets.strata);
    this.floor = new Layer(FLOOR, uniforms, sheets.floor, terrain.shader);
    this.turf = new Layer(TURF, uniforms, sheets.cover, terrain.shader);
    this.edges = new Layer(EDGE, uniforms, sheets.edges);
    this.layers = [this.block, this.floor, this.turf, this.edges];
  }

  lay(window: CullRegion, now: number): void {
    const { cells } = this;
    const iso = window.axes === AXES.iso;
    const stands = (x: number, y: number) =>
      y === -1 || (x === -1 && iso)
        ? x >= (iso ? -1 : 0) && x < cells.width && y < cells.height
        : cells.stands(x, y, now);
    const wall = (x: number, y: number) => Number(stands(x, y));
    const putEdges = (x: number, y: number, seen: number) => {
      for (const [side, [dx, dy]] of SIDES.entries()) {
        if (y + dy < -1 || !stands(x + dx, y + dy)) this.putCell(this.edges, x, y, seen, side);
      }
    };

    for (const layer of this.layers) layer.clear();
    window.eachVerge(cells, (x, y) => {
      this.putCell(this.turf, x, y, 0, 0).put(Motion.still, 0, 0, 0);
      putEdges(x, y, 0);
    });
    window.eachCell(cells, (x, y, cell) => {
      const seen = cells.tiles[cell] === Tile.hidden ? 0 : 1;
      const motion = cells.motionOf(cell, now);
      if (cells.isRaised(cell) || motion === Motion.leaving) {
        this.putCell(this.turf, x, y, seen, 0).put(motion, (cells.starts[cell] ?? 0) - now, 0, 0);
      }
      if (stands(x, y)) return putEdges(x, y, seen);
      this.putCell(this.floor, x, y, seen, 0)
        .put(wall(x - 1, y), wall(x + 1, y), wall(x, y - 1), wall(x, y + 1))
        .put(wall(x - 1, y - 1), wall(x + 1, y - 1), wall(x - 1, y + 1), wall(x + 1, y + 1));
    });
    this.layBlock(window, iso);
  }

  draw(renderer: WebGLRenderer, withBlock: boolean): void {
    this.floor.draw(renderer);
    // Its soft top hides the floor's stepped rim.
    if (withBlock) this.block.draw(renderer);
    this.turf.draw(renderer);
    this.edges.draw(renderer);
  }

  private putCell(layer: Layer, x: number, y: number, seen: number, side: number): Layer {
    const { cells } = this;
    return layer
      .put(x, y, seen, side)
      .put(cells.lampAt(x, y), cells.lampAt(x + 1, y), cells.lampAt(x, y + 1), cells.lampAt(x + 1, y + 1));
  }

  private layBlock(window: CullRegion, iso: boolean): void {
    const { width, height } = this.cells;
    const depth = depthOf(this.cells);
    const start = iso ? -VERGE : 0;
    for (let x = Math.floor(start); x < width; x++) {
      if (!window.holds(x, height, depth + 1)) continue;
      this.block.put(Math.max(start, x), height, x + 1, height).put(0, depth, start, width);
    }
    for (let y = -1; iso && y < height; y++) {
      if (!window.holds(width, y, depth + 1)) continue;
      this.block.put(width, Math.max(start, y), width, y + 1).put(1, depth, start, height);
    }
  }
}
