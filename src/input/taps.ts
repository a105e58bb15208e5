import { isNumber, Tile } from '../core/view';
import type { Controls } from './controls';
import { DOUBLE_MS, mainMove, markMove } from './moves';

/** A fingertip cannot be trusted on narrower tiles. */
const MIN_TILE_PX = 32;
const ZOOMED_TILE_PX = 64;
/** While the camera glides in, the cell under a finger is not the one that was aimed at. */
const ZOOM_GUARD_MS = 450;
const BUZZ_MS = 25;

/** What a tap or a hold on a cell means. */
export class Taps {
  /** The last tap, and what another on the same cell would do if it came at once. */
  private last: { cell: number; at: number; again: 'chord' | 'nothing' | 'act' } | null = null;
  private zoomedAt = -Infinity;

  constructor(private readonly controls: Controls) {}

  isZooming(at: number): boolean {
    return at - this.zoomedAt < ZOOM_GUARD_MS;
  }

  /** `downAt` and `upAt` are the times of the events, which a slow frame does not stretch. */
  tap(cell: number, downAt: number, upAt: number): void {
    const { controls, last } = this;
    const view = controls.view();
    const settings = controls.settings();
    const move = mainMove(view, cell, settings);

    if (controls.camera.locate(cell).tileWidth < MIN_TILE_PX) {
      // The first dig on a field without mines yet is safe wherever it lands.
      if (view.phase === 'ready' && move.kind === 'dig' && controls.isFirstDigSafe()) controls.send(move);
      controls.camera.zoomTo(cell, ZOOMED_TILE_PX);
      this.zoomedAt = upAt;
      return;
    }

    const again = last?.cell === cell && downAt - last.at < DOUBLE_MS ? last.again : 'act';
    const tile = view.tiles[cell];
    if (again === 'nothing') {
      this.last = null;
    } else if (isNumber(tile) && again !== 'chord' && !settings.oneTapChord) {
      this.last = { cell, at: upAt, again: 'chord' };
      if (view.rules.sight !== null) controls.send({ kind: 'dig', cell });
    } else {
      const uncovers = move.kind === 'dig' || tile === Tile.hidden;
      this.last = { cell, at: upAt, again: uncovers ? 'nothing' : 'act' };
      controls.send(move);
    }
  }

  canHold(cell: number): boolean {
    const view = this.controls.view();
    return (view.phase === 'ready' || view.phase === 'playing') && markMove(view, cell, false) !== null;
  }

  hold(cell: number): void {
    const { questionMarks, vibration } = this.controls.settings();
    const move = markMove(this.controls.view(), cell, questionMarks);
    this.last = null;
    if (!move || !this.canHold(cell)) return;
    this.controls.send(move);
    if (vibration && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS);
  }
}
