import { allCells, type Size } from '../../core/grid';
import { insets } from '../../ui/insets';
import { camera, lookAt } from '../display';

/** Where advice meets the camera: what is in view, and how to show a cell with the least movement. */

/** Narrower tiles are zoomed in on, as a tap on them would be. */
const READABLE_TILE_PX = 32;

/** How far a cell is from the middle of the part of the screen that the HUD leaves free; 1 at its edge. */
function distanceOnScreen(cell: number): number {
  const { top, right, bottom, left } = insets.peek();
  const { x, y } = camera.locate(cell);
  const share = (at: number, from: number, to: number) =>
    Math.abs(2 * at - from - to) / Math.max(1, to - from);
  return Math.max(share(x, left, innerWidth - right), share(y, top, innerHeight - bottom));
}

export const distancesOnScreen = (size: Size): number[] => allCells(size).map(distanceOnScreen);

/** Leaves the camera alone if the cell and its neighbours can be read, also beside a `card` over the field. */
export function bringIntoView(cell: number, card?: DOMRect): void {
  if (camera.save().fitted || camera.save().tileWidth < READABLE_TILE_PX) lookAt(cell);
  const clear = insets.peek();
  const { x, tileWidth } = camera.locate(cell);
  const isInColumn =
    card && Math.min(x, innerWidth) < card.right + tileWidth && Math.max(x, 0) > card.left - tileWidth;
  const isCardBelow = isInColumn && card.top > innerHeight / 2 && !camera.save().fitted;
  if (!isCardBelow) return camera.reveal(cell);
  camera.setInsets({ ...clear, bottom: Math.max(clear.bottom, innerHeight - card.top) });
  camera.reveal(cell);
  camera.setInsets(clear);
}
