import fragment from '../../shaders/layers/grass.frag';
import vertex from '../../shaders/layers/grass.vert';
import { neighbours } from '../core/grid';
import { Healing } from '../core/healing';
import { Tile } from '../core/view';
import type { Blades, Ground } from '../terrains/ground';
import { type Rgba, rgba } from '../terrains/paint/pen';
import { CELL_ATTRIBUTES, putCell } from './cell-attributes';
import { type Cells, Motion } from './cells';
import type { CullRegion } from './cull-region';
import { Layer } from './layer';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

/** To a cell, at high quality and close enough to tell them apart. */
const BLADES = 28;
/** Close up there are few cells, so each can have more. */
const MOST_BLADES = 2 * BLADES;
/** How many sets of them a cell has at the best quality. */
const BEST_SETS = 3;

const blades = Array.from({ length: MOST_BLADES }, (_, blade) => blade);
const GRASS = {
  later: true,
  vertex: shaderConstants('MOTION', Motion) + vertex,
  fragment,
  attributes: [...CELL_ATTRIBUTES, 'aMotion', 'aRoot', 'aTip', 'aOtherTip'],
  shape: {
    corners: blades.flatMap((blade) => [-1, blade, 1, blade, 0, blade]),
    indices: Array.from({ length: MOST_BLADES * 3 }, (_, index) => index),
  },
};

/** Standing blades, a triangle each. The vertex shader places and bends them. */
export class Grass extends Layer {
  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    private readonly grass: Ground['grass'],
  ) {
    super(GRASS, uniforms);
  }

  lay(region: CullRegion, now: number, decorShare: number, isBest: boolean): void {
    const { cells, grass } = this;
    this.clear();
    const size = region.tileWidth * region.axes.markScale;
    // In a few steps, since every blade moves when their count changes.
    const share = size < 30 ? 0 : size < 56 ? 0.5 : size < 104 ? 1 : 2;
    this.triangles = Math.round(BLADES * share * decorShare);
    if (this.triangles < 9 || decorShare < 0.5) return;
    const colorsOf = (blades?: Blades) => blades && [blades.root, ...blades.tips].map(rgba);
    const [closed, healed] = [colorsOf(grass?.closed), colorsOf(grass?.healed)];
    const put = (
      x: number,
      y: number,
      motion: number,
      start: number,
      height: number,
      set: number,
      colors: Rgba[],
    ) => {
      putCell(this, cells, x, y, this.triangles).put(motion, Math.max(-9, start - now), height, set);
      for (const color of colors) this.putAll(color);
    };
    region.eachCell(cells, (x, y, cell) => {
      const motion = cells.motionOf(cell, now);
      const hasTurf = cells.isRaised(cell) ? cells.tiles[cell] !== Tile.mine : motion === Motion.leaving;
      // On small tiles the blades round a flag only crowd it.
      const skipsBlades = cells.tiles[cell] === Tile.flag && share < 2 && !isBest;
      for (let set = 0; hasTurf && !skipsBlades && closed && set < (isBest ? BEST_SETS : 1); set++) {
        put(x, y, motion, cells.starts[cell] ?? 0, grass?.closed?.height ?? 0, set, closed);
      }
      if (isBest && healed && cells.healing.states[cell] === Healing.finished && this.isInland(cell)) {
        put(
          x,
          y,
          Motion.sprouting,
          (cells.healing.starts[cell] ?? 0) + 0.3,
          grass?.healed?.height ?? 0,
          0,
          healed,
        );
      }
    });
  }

  /** Water reaches some way into the cells round an opening. */
  private isInland(cell: number): boolean {
    return neighbours(this.cells, cell).every((next) => this.cells.tiles[next] !== 0);
  }
}
