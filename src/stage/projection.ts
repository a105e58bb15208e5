import { clamp } from '../core/clamp';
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
  /** How wide a tile must be, in CSS pixels, to be easy to tap. */
  closeTile: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const SLOPE = Math.tan(Math.PI / 6) / 2;

export const AXES: Record<Projection, Axes> = {
  iso: { xx: 0.5, xy: SLOPE, yx: -0.5, yy: SLOPE, markScale: 1, closeTile: 64 },
  overhead: { xx: 1, xy: 0, yx: 0, yy: 1, markScale: 1.7, closeTile: 40 },
};

/** Beginner's width in tiles, and the height in CSS pixels that its cells should reach on a phone. */
const BEGINNER_SIDE = 9;
const THUMB_PX = 32.1;
/** A steep diamond's height over its width: edges at 41° to 43°. */
const STEEP = { min: 0.87, max: 0.93 };

/** The isometric view of an upright phone, where width is scarce and height is not. */
export function steepAxes(screenWidth: number): Axes {
  const slope = clamp((THUMB_PX * BEGINNER_SIDE) / screenWidth + 0.02, STEEP.min, STEEP.max) / 2;
  return { xx: 0.5, xy: slope, yx: -0.5, yy: slope, markScale: 1.25, closeTile: 52 };
}

/** The same view from lower down. At a `lowness` of 1, a cell is two thirds as tall. */
export function lowered(axes: Axes, lowness: number): Axes {
  const share = 1 - lowness / 3;
  return lowness === 0 ? axes : { ...axes, xy: axes.xy * share, yy: axes.yy * share };
}

export const isIso = (axes: Axes): boolean => axes !== AXES.overhead;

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

/** A box that is given from the field's middle, in the picture. */
export function aboutMiddle(axes: Axes, { width, height }: Size, box: Box): Box {
  const [x, y] = [pictureX(axes, width, height) / 2, pictureY(axes, width, height) / 2];
  return { left: x + box.left, top: y + box.top, right: x + box.right, bottom: y + box.bottom };
}

/** What a fitted camera shows: every cell, with some of the trees above and the earth below. */
export function outlineOf(axes: Axes, size: Size, screenWidth: number): Box {
  // The narrowest phones give up the verge's corners for larger cells.
  const spare = axes === AXES.iso ? VERGE : (screenWidth * 2 * axes.xy) / THUMB_PX - BEGINNER_SIDE;
  const side = isIso(axes) ? clamp(spare, 0.1, VERGE) / 2 : 0.15;
  return {
    left: pictureX(axes, 0, size.height) - side,
    right: pictureX(axes, size.width, 0) + side,
    top: -(isIso(axes) ? 0.5 : 0.8) - 0.9 * treeScaleOf(size),
    bottom: pictureY(axes, size.width, size.height) + depthOf(size) * (isIso(axes) ? 0.6 : 0.45),
  };
}
