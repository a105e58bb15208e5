import { useLayoutEffect } from 'preact/hooks';
import type { Camera, Overlay } from '../../core/surface';
import { insets, measureInsets } from '../../ui/insets';
import type { StageAccess } from '../stage-access';

/** Narrower tiles are zoomed in on, to the wider size where there is room. */
const READABLE_PX = 32;
const COMFORTABLE_PX = 52;

/** Along one axis of the screen: where cells lie, with a tile's margin, and the room that bars and cards leave. */
function extentOf(camera: Camera, cells: number[], axis: 'x' | 'y') {
  const { top, right, bottom, left } = insets.peek();
  const [from, to] = axis === 'x' ? [left, innerWidth - right] : [top, innerHeight - bottom];
  const values = cells.map((cell) => camera.locate(cell)[axis]);
  const margin = 0.7 * camera.save().tileWidth;
  const [least, most] = [Math.min(...values) - margin, Math.max(...values) + margin];
  return {
    isInside: least >= from && most <= to,
    scale: (to - from) / (most - least),
    shift: (from + to - least - most) / 2,
  };
}

function bringIntoRoom(camera: Camera, cells: number[]): void {
  measureInsets();
  const state = camera.save();
  if (cells.length === 0 || (state.fitted && state.tileWidth >= READABLE_PX)) return;
  // While the camera glides, where a cell is says nothing of where it will be.
  camera.restore(state);
  const [x, y] = [extentOf(camera, cells, 'x'), extentOf(camera, cells, 'y')];
  if (x.isInside && y.isInside && state.tileWidth >= READABLE_PX) return;
  camera.zoomBy(Math.min(x.scale, y.scale, Math.max(1, COMFORTABLE_PX / state.tileWidth)), 0, 0);
  camera.panBy(extentOf(camera, cells, 'x').shift, extentOf(camera, cells, 'y').shift);
}

/** Shows an overlay, with its cells readable and clear of the bar and the card, also after the screen turns. */
export function useOverlay(stage: StageAccess, overlay: Overlay): void {
  const room = insets.value;
  useLayoutEffect(() => {
    const { clues = [], safe = [], mines = [], guess = [] } = overlay;
    stage.setOverlay(overlay);
    bringIntoRoom(stage.camera, [clues, safe, mines, guess].flat());
  }, [stage, overlay, room]);
}
