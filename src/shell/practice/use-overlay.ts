import { useLayoutEffect } from 'preact/hooks';
import type { Camera, Overlay } from '../../core/surface';
import { insets, measureInsets } from '../../ui/insets';
import type { StageAccess } from '../stage-access';

/** Narrower tiles are zoomed in on, to the wider size where there is room. */
const READABLE_PX = 32;
const COMFORTABLE_PX = 52;
/** On an upright screen the minimap stands under the bar. */
const MINIMAP_PX = 80;

/** Along one axis of the screen: where cells lie, with a tile's margin, and the room that bars and cards leave. */
function extentOf(camera: Camera, cells: number[], axis: 'x' | 'y') {
  const { top, right, bottom, left } = insets.peek();
  const [from, to] =
    axis === 'x' ? [left, innerWidth - right] : [top + (bottom > 0 ? MINIMAP_PX : 0), innerHeight - bottom];
  const values = cells.map((cell) => camera.locate(cell)[axis]);
  const margin = 0.7 * camera.save().tileWidth;
  const [least, most] = [Math.min(...values) - margin, Math.max(...values) + margin];
  return {
    isInside: least >= from - 1 && most <= to + 1,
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
  // The camera does not pan past the field's edge, so cells along one may need a wider view.
  let scale = Math.min(x.scale, y.scale, Math.max(1, COMFORTABLE_PX / state.tileWidth));
  for (let tries = 0; tries < 6; tries++, scale = 0.85) {
    camera.zoomBy(scale, 0, 0);
    camera.panBy(extentOf(camera, cells, 'x').shift, extentOf(camera, cells, 'y').shift);
    if (extentOf(camera, cells, 'x').isInside && extentOf(camera, cells, 'y').isInside) return;
  }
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
