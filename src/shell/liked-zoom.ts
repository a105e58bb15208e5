import { clamp } from '../core/clamp';
import type { Camera } from '../core/surface';
import { ZOOM_SHARE } from '../formats/settings';
import type { PlayerSettings } from './settings';

/** Narrower tiles are for looking at the whole field, and a tap on them would only zoom again. */
const MIN_TILE_PX = 33;

/**
 * The camera for the player's hands. The zoom that they chose and then played at is kept for each view, and is
 * where a tap on small tiles zooms to. Call `onMove` at each of their moves.
 */
export function withLikedZoom(
  camera: Camera,
  settings: Pick<PlayerSettings, 'current' | 'change'>,
): { camera: Camera; onMove: () => void } {
  const nameOfView = () => (camera.mapping().xy === 0 ? 'overheadZoom' : 'isoZoom');
  /** The tile width that the player's last zoom by hand ended at. */
  let chosen: number | null = null;

  return {
    camera: {
      ...camera,
      zoomBy(factor, x, y) {
        camera.zoomBy(factor, x, y);
        chosen = camera.save().tileWidth;
      },
      zoomTo(cell, tileWidth) {
        const liked = camera.closeTile() * settings.current.peek()[nameOfView()];
        camera.zoomTo(cell, tileWidth ?? Math.max(MIN_TILE_PX, liked));
      },
    },
    onMove() {
      if (chosen === camera.save().tileWidth && chosen >= MIN_TILE_PX) {
        const share = clamp(chosen / camera.closeTile(), ZOOM_SHARE.min, ZOOM_SHARE.max);
        settings.change({ [nameOfView()]: Math.round(share * 100) / 100 });
      }
      chosen = null;
    },
  };
}
