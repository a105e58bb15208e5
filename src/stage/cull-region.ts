import type { Size } from '../core/grid';
import type { Insets } from '../core/surface';
import type { FieldCamera } from './camera';
import { type Axes, type Box, depthOf, fieldX, fieldY, isIso, pictureX, pictureY } from './projection';

/** How far past the viewport cells are laid, in tile widths, so that a pan seldom lays them again. */
const SLACK = 1.25;
/** The share of that which a camera at rest keeps, for what reaches in from outside: tall props and shadows. */
const RESTING_SHARE = 0.25;
/** How finely the viewport's rim is searched for gaps, and how many cells a shake may uncover. */
const STEPS = 9;
const SHAKE = 0.5;
/** The share of the block's depth that is solid in every terrain, above its ragged underside. */
const SOLID_SHARE = 0.27;

/** The bounds, in shares of the viewport, of what the field does not hide; and what a panel does. */
export type Gap = Box & Pick<Insets, 'hidden'> & { showsOnlyBlock?: boolean };

/** The part of the picture whose cells are in the meshes. A huge field costs only what shows of it. */
export class CullRegion {
  private readonly box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private readonly gap: Gap = { ...this.box };
  /** As of the last `follow`. */
  tileWidth = 0;

  constructor(private readonly camera: FieldCamera) {}

  get axes(): Axes {
    return this.camera.axes;
  }

  /** Whether the camera has left the region, or zoomed so far in that most of it is wasted. */
  get stale(): boolean {
    const { box, camera } = this;
    const { originX, originY, tileWidth } = camera;
    return (
      tileWidth > this.tileWidth * 1.25 ||
      originX + box.left * tileWidth > 0 ||
      originY + box.top * tileWidth > 0 ||
      originX + box.right * tileWidth < camera.width ||
      originY + box.bottom * tileWidth < camera.height
    );
  }

  follow(isPanning: boolean): void {
    const { originX, originY, tileWidth, width, height } = this.camera;
    const slack = Math.max(SLACK, 64 / tileWidth) * (isPanning ? 1 : RESTING_SHARE);
    this.tileWidth = tileWidth;
    this.box.left = -originX / tileWidth - slack;
    this.box.top = -originY / tileWidth - slack;
    this.box.right = (width - originX) / tileWidth + slack;
    this.box.bottom = (height - originY) / tileWidth + slack;
  }

  /** Whether something at a point of the field, reaching this far, can show. */
  holds(x: number, y: number, reach: number): boolean {
    const { box, axes } = this;
    const across = pictureX(axes, x, y);
    const down = pictureY(axes, x, y);
    return (
      across > box.left - reach &&
      across < box.right + reach &&
      down > box.top - reach &&
      down < box.bottom + reach
    );
  }

  /** Visits the cells that can show, each after those behind it. */
  eachCell(size: Size, visit: (x: number, y: number, cell: number) => void): void {
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        if (this.holds(x + 0.5, y + 0.5, 0.7)) visit(x, y, y * size.width + x);
      }
    }
  }

  /** Visits the cells of the verge that can show, from the far corner outward. */
  eachVerge(size: Size, visit: (x: number, y: number) => void): void {
    const sides = isIso(this.axes);
    if (sides && this.holds(0, 0, 3)) visit(-1, -1);
    for (let x = 0; x < size.width; x++) if (this.holds(x, 0, 3)) visit(x, -1);
    for (let y = 0; sides && y < size.height; y++) if (this.holds(0, y, 3)) visit(-1, y);
  }

  /** Null if the field hides everything. */
  gapAround(size: Size): Gap | null {
    const { gap } = this;
    const { axes, originX, originY, tileWidth, width, height } = this.camera;
    gap.hidden = this.camera.insets.hidden;
    gap.showsOnlyBlock = true;
    const blockDepth = depthOf(size) * SOLID_SHARE;
    gap.left = gap.top = 1;
    gap.right = gap.bottom = 0;
    // The field is convex, so any gap reaches the viewport's rim: it is enough to walk round that.
    for (let step = 0; step < 4 * STEPS; step++) {
      const along = (step >> 2) / (STEPS - 1);
      const right = step & 2 ? along : step & 1;
      const down = step & 2 ? step & 1 : along;
      const across = (right * width - originX) / tileWidth;
      const below = (down * height - originY) / tileWidth;
      if (this.isOnField(size, across, below)) continue;
      gap.showsOnlyBlock &&= isIso(axes) && this.isOnField(size, across, below - blockDepth);
      gap.left = Math.min(gap.left, Math.max(0, right - 1 / (STEPS - 1)));
      gap.top = Math.min(gap.top, Math.max(0, down - 1 / (STEPS - 1)));
      gap.right = Math.max(gap.right, Math.min(1, right + 1 / (STEPS - 1)));
      gap.bottom = Math.max(gap.bottom, Math.min(1, down + 1 / (STEPS - 1)));
    }
    return gap.left < gap.right ? gap : null;
  }

  private isOnField({ width, height }: Size, across: number, down: number): boolean {
    const x = fieldX(this.axes, across, down);
    const y = fieldY(this.axes, across, down);
    return x > 0 && y > 0 && x < width - SHAKE && y < height - SHAKE;
  }
}
