// For hints and reviews: what is in view, and how to show a cell with the least movement.
import { allCells, type Size } from '../../core/grid';
import type { Camera, Insets } from '../../core/surface';
import { insets } from '../../ui/insets';

/** Narrower tiles are zoomed in on, as a tap on them would be. */
const READABLE_TILE_PX = 32;
const COMFORTABLE_TILE_PX = 56;

/** How far a cell is from the middle of the screen within these margins: up to 1, all of it is in view. */
function distanceWithin(camera: Camera, { top, right, bottom, left }: Insets, cell: number): number {
  const { x, y, tileWidth } = camera.locate(cell);
  const share = (at: number, from: number, to: number) =>
    Math.abs(2 * at - from - to) / Math.max(1, to - from - tileWidth);
  return Math.max(share(x, left, innerWidth - right), share(y, top, innerHeight - bottom));
}

export const distancesOnScreen = (camera: Camera, size: Size): number[] =>
  allCells(size).map((cell) => distanceWithin(camera, insets.peek(), cell));

/** The tiles' width as it is, unless that is too small to read. */
export function readableTileWidth(camera: Camera): number {
  const { fitted, tileWidth } = camera.save();
  const isTooSmall = tileWidth < (fitted ? COMFORTABLE_TILE_PX / 2 : READABLE_TILE_PX);
  return isTooSmall ? Math.min(COMFORTABLE_TILE_PX, camera.closeTile()) : tileWidth;
}

/** Leaves the camera alone if a cell and its clues can be read. */
export function bringIntoView(camera: Camera, cell: number, clues: readonly number[] = []): void {
  const tileWidth = readableTileWidth(camera);
  if (tileWidth !== camera.save().tileWidth) camera.zoomTo(cell, tileWidth);
  if (camera.save().fitted) return;
  const isInView = (each: number) => distanceWithin(camera, insets.peek(), each) <= 1;
  // While the camera glides, where a cell is says nothing of where it will be.
  const isAtRest = camera.locate(cell).tileWidth === camera.save().tileWidth;
  if (!isAtRest || ![cell, ...clues].every(isInView)) camera.reveal(cell);
}
