import { clamp } from '../../core/clamp';
import { columnOf, rowOf, type Size } from '../../core/grid';
import type { Mapping } from '../../core/surface';
import { distance, type Point } from '../../input/point';

/** A part of the viewport, by where its edges are. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const toScreen = (mapping: Mapping, { x, y }: Point): Point => ({
  x: mapping.x + x * mapping.xx + y * mapping.yx,
  y: mapping.y + x * mapping.xy + y * mapping.yy,
});

export function toField({ x, y, xx, xy, yx, yy }: Mapping, point: Point): Point {
  const [across, down, area] = [point.x - x, point.y - y, xx * yy - yx * xy];
  return { x: (across * yy - down * yx) / area, y: (down * xx - across * xy) / area };
}

export const tileWidthOf = ({ xx, yx }: Mapping): number => xx - yx;

export const placeOf = (mapping: Mapping, size: Size, cell: number): Point =>
  toScreen(mapping, { x: columnOf(size, cell) + 0.5, y: rowOf(size, cell) + 0.5 });

export const middleOf = ({ left, top, right, bottom }: Area): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** A negative margin makes it larger. */
export function shrunk(area: Area, margin: number): Area {
  const { x, y } = middleOf(area);
  return {
    left: Math.min(x, area.left + margin),
    top: Math.min(y, area.top + margin),
    right: Math.max(x, area.right - margin),
    bottom: Math.max(y, area.bottom - margin),
  };
}

export const isInside = (area: Area, { x, y }: Point): boolean =>
  x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;

export const nearestIn = (area: Area, { x, y }: Point): Point => ({
  x: clamp(x, area.left, area.right),
  y: clamp(y, area.top, area.bottom),
});

/** The field's corners, clockwise from its origin, with a border of some cells. */
export const cornersOf = (mapping: Mapping, { width, height }: Size, border = 0): Point[] =>
  [
    { x: -border, y: -border },
    { x: width + border, y: -border },
    { x: width + border, y: height + border },
    { x: -border, y: height + border },
  ].map((corner) => toScreen(mapping, corner));

export function nearestTo<Spot extends Point>(point: Point, spots: readonly Spot[]): Spot | undefined {
  let nearest = spots[0];
  for (const spot of spots) if (distance(point, spot) < distance(point, nearest ?? spot)) nearest = spot;
  return nearest;
}
