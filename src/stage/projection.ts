import type { Size } from '../core/grid';
import type { Projection } from '../core/surface';

/** The picture is laid out in tile widths, with y down and the field's far corner at the origin. */
export interface Axes {
  /** Where a step along the field's x axis goes. */
  xx: number;
  xy: number;
  /** Where a step along its y axis goes. */
  yx: number;
  yy: number;
  /** How much larger digits and flags are: a square has more room than a diamond. */
  markScale: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const SLOPE = Math.tan(Math.PI / 6) / 2;

export const AXES: Record<Projection, Axes> = {
  iso: { xx: 0.5, xy: SLOPE, yx: -0.5, yy: SLOPE, markScale: 1 },
  overhead: { xx: 1, xy: 0, yx: 0, yy: 1, markScale: 1.7 },
};

/** The height of closed ground over open ground. */
export const LIFT = 0.07;
/** The width, in cells, of the wild strip behind the field, where the trees stand. */
export const VERGE = 0.75;

export const pictureX = (axes: Axes, x: number, y: number): number => x * axes.xx + y * axes.yx;
export const pictureY = (axes: Axes, x: number, y: number): number => x * axes.xy + y * axes.yy;

const determinant = (axes: Axes) => axes.xx * axes.yy - axes.yx * axes.xy;
export const fieldX = (axes: Axes, x: number, y: number): number =>
  (x * axes.yy - y * axes.yx) / determinant(axes);
export const fieldY = (axes: Axes, x: number, y: number): number =>
  (y * axes.xx - x * axes.xy) / determinant(axes);

/** How far the block of earth reaches below the field. */
export const depthOf = (size: Size): number => 1.15 + 0.04 * (size.width + size.height);

/** Trees grow with the field, so that they still frame it when it is fitted. */
export const treeScaleOf = (size: Size): number => Math.min(1.7, 0.62 + (size.width + size.height) / 66);

/** What a fitted camera shows: every cell, with some of the trees above and the earth below. */
export function outlineOf(axes: Axes, size: Size): Box {
  const side = axes === AXES.iso ? VERGE / 2 : 0.15;
  return {
    left: pictureX(axes, 0, size.height) - side,
    right: pictureX(axes, size.width, 0) + side,
    top: -(axes === AXES.iso ? 0.5 : 0.8) - 0.9 * treeScaleOf(size),
    bottom: pictureY(axes, size.width, size.height) + depthOf(size) * (axes === AXES.iso ? 0.6 : 0.45),
  };
}
