import fragment from '../../shaders/layers/grass.frag';
import vertex from '../../shaders/layers/grass.vert';
import { Tile } from '../core/view';
import type { Ground } from '../terrains/ground';
import { rgba } from '../terrains/paint/pen';
import { CELL_ATTRIBUTES, putCell } from './cell-attributes';
import { type Cells, Motion } from './cells';
import type { CullRegion } from './cull-region';
import { Layer } from './layer';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

/** To a cell, at high quality and close enough to tell them apart. */
const BLADES = 28;
const MOST_BLADES = 3 * BLADES;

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

/** The standing blades of closed cells, a triangle each. The vertex shader places and bends them. */
export class Grass extends Layer {
  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    private readonly grass: Ground['grass'],
  ) {
    super(GRASS, uniforms);
  }

  lay(region: CullRegion, now: number, lushness: number): void {
    const { cells, grass } = this;
    this.clear();
    const size = region.tileWidth * region.axes.markScale;
    // In a few steps, since every blade moves when their count changes.
    const share = size < 30 ? 0 : size < 56 ? 0.4 : 1;
    this.triangles = Math.min(MOST_BLADES, Math.round(BLADES * share * lushness ** 1.3));
    if (!grass || this.triangles < 8) return;
    const [root, tip, otherTip] = [rgba(grass.root), rgba(grass.tips[0]), rgba(grass.tips[1])];
    region.eachCell(cells, (x, y, cell) => {
      const motion = cells.motionOf(cell, now);
      if (cells.isRaised(cell) ? cells.tiles[cell] === Tile.mine : motion !== Motion.leaving) return;
      putCell(this, cells, x, y, this.triangles)
        .put(motion, (cells.starts[cell] ?? 0) - now, grass.height, 0)
        .putAll(root)
        .putAll(tip)
        .putAll(otherTip);
    });
  }
}
