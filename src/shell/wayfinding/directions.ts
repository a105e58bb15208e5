import type { Size } from '../../core/grid';
import type { Mapping } from '../../core/surface';
import type { Point } from '../../input/point';
import {
  type Area,
  isInside,
  middleOf,
  nearestIn,
  nearestTo,
  placeOf,
  shrunk,
  tileWidthOf,
} from './geometry';

/** From the cue's middle to the edge of the room, and to the minimap. */
const CUE_REACH_PX = 32;

export interface FieldOnScreen {
  mapping: Mapping;
  size: Size;
  /** What the HUD leaves of the viewport. */
  room: Area;
  minimap: Area | null;
}

export interface Directions {
  isWorkInView: boolean;
  /** The cell to bring to the middle. */
  cell: number;
  /** Where the cue goes, and the way that it points, in radians clockwise from the right. */
  cue: Point & { angle: number };
}

/** The way to the nearest of the cells with `work` that are out of view; if none is, to the nearest of all. */
export function directionsTo(work: readonly number[], onScreen: FieldOnScreen): Directions | null {
  const { mapping, size, room, minimap } = onScreen;
  // A cell that is cut by an edge is as good as out of view.
  const clear = shrunk(room, Math.min(28, tileWidthOf(mapping) / 2));
  const spots = work.map((cell) => ({ cell, ...placeOf(mapping, size, cell) }));
  const unseen = spots.filter((spot) => !isInside(clear, spot) || (minimap && isInside(minimap, spot)));
  const wanted = unseen.length > 0 ? unseen : spots;
  const nearest = nearestTo(middleOf(room), wanted);
  if (!nearest) return null;

  // The middle of the work round the nearest cell, so that one move shows as much of it as it can.
  const [across, down] = [(clear.right - clear.left) / 2, (clear.bottom - clear.top) / 2];
  const group = wanted.filter(
    ({ x, y }) => Math.abs(x - nearest.x) <= across && Math.abs(y - nearest.y) <= down,
  );
  const mean = (axis: 'x' | 'y') => group.reduce((sum, spot) => sum + spot[axis], 0) / group.length;
  const { cell } = nearestTo({ x: mean('x'), y: mean('y') }, group) ?? nearest;
  return { isWorkInView: unseen.length < spots.length, cell, cue: cueFor(nearest, onScreen) };
}

/** Where the line from the middle to the target leaves the room, or just under the minimap if that is there. */
function cueFor(target: Point, { room, minimap }: FieldOnScreen): Directions['cue'] {
  const track = shrunk(room, CUE_REACH_PX);
  const middle = middleOf(room);
  const [dx, dy] = [target.x - middle.x, target.y - middle.y];
  const share = (reach: number, way: number) => reach / Math.max(1, Math.abs(way));
  const scale = Math.min(share(track.right - middle.x, dx), share(track.bottom - middle.y, dy));
  let place = { x: middle.x + dx * scale, y: middle.y + dy * scale };
  const taken = minimap && shrunk(minimap, -CUE_REACH_PX);
  if (taken && isInside(taken, place)) place = nearestIn(track, { x: Infinity, y: taken.bottom });
  return { ...place, angle: Math.atan2(dy, dx) };
}
