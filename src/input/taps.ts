import type { Move } from '../core/game';
import { isNumber, Tile } from '../core/view';
import type { Controls } from './controls';
import { DOUBLE_MS, mainMove, markMove } from './moves';
import { distance, type Point } from './point';

/** A fingertip cannot be trusted on narrower tiles. */
const MIN_TILE_PX = 32;
/** While the camera glides in, the cell under a finger is not the one that was aimed at. */
const ZOOM_GUARD_MS = 450;
/** How far a double tap may slip, in tile widths. The centres of neighbours are 0.58 apart. */
const DOUBLE_SLIP = 0.35;
const BUZZ_MS = 25;

/** What a tap or a hold on a cell means. */
export class Taps {
  /** The last tap, and what another in the same place would do if it came at once. */
  private last: { cell: number; point: Point; at: number; again: 'chord' | 'nothing' | 'act' } | null = null;
  private zoomedAt = -Infinity;

  constructor(private readonly controls: Controls) {}

  isZooming(at: number): boolean {
    return at - this.zoomedAt < ZOOM_GUARD_MS;
  }

  /**
   * `downAt` and `upAt` are the times of the events, which a slow frame does not stretch. Returns the cell
   * that was meant: a second tap that slips over an edge still belongs to the first one's.
   */
  tap(touched: number, point: Point, downAt: number, upAt: number): number {
    const { controls } = this;
    const view = controls.view();
    const settings = controls.settings();
    const first = this.firstOfDouble(touched, point, downAt);
    const cell = first?.cell ?? touched;
    const move = mainMove(view, cell, settings);
    const tile = view.tiles[cell];

    if (this.isTooSmall(cell)) {
      // The first dig on a field without mines yet is safe wherever it lands.
      if (view.phase === 'ready' && move.kind === 'dig' && controls.isFirstDigSafe()) controls.send(move);
      this.zoomIn(cell, upAt);
    } else if (first?.again === 'nothing') {
      this.last = { cell, point, at: upAt, again: 'act' };
    } else if (isNumber(tile) && first?.again !== 'chord' && !settings.oneTapChord) {
      this.last = { cell, point, at: upAt, again: 'chord' };
      if (view.rules.sight !== null) controls.send({ kind: 'dig', cell });
    } else {
      const uncovers = move.kind === 'dig' || tile === Tile.hidden;
      this.last = { cell, point, at: upAt, again: uncovers ? 'nothing' : 'act' };
      controls.send(move);
    }
    return cell;
  }

  canHold(cell: number): boolean {
    const view = this.controls.view();
    return (view.phase === 'ready' || view.phase === 'playing') && markMove(view, cell, false) !== null;
  }

  /** Returns the move that takes the new mark back, if one was made. */
  hold(cell: number, at: number): Move | null {
    const { questionMarks, vibration } = this.controls.settings();
    const view = this.controls.view();
    const tile = view.tiles[cell];
    const move = this.canHold(cell) ? markMove(view, cell, questionMarks) : null;
    this.last = null;
    if (this.isTooSmall(cell)) this.zoomIn(cell, at);
    else if (move) {
      this.controls.send(move);
      if (vibration && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS);
      // In the dark a hold only moves the light.
      const mark = tile === Tile.flag ? 'flag' : tile === Tile.question ? 'question' : 'none';
      if (tile !== Tile.hidden) return { kind: 'mark', cell, mark };
    }
    return null;
  }

  private firstOfDouble(cell: number, point: Point, at: number): Taps['last'] {
    const { last } = this;
    if (!last || at - last.at >= DOUBLE_MS) return null;
    const slip = DOUBLE_SLIP * this.controls.camera.locate(cell).tileWidth;
    return last.cell === cell || distance(last.point, point) < slip ? last : null;
  }

  private isTooSmall(cell: number): boolean {
    return this.controls.camera.locate(cell).tileWidth < MIN_TILE_PX;
  }

  private zoomIn(cell: number, at: number): void {
    this.controls.camera.zoomTo(cell);
    this.zoomedAt = at;
  }
}
