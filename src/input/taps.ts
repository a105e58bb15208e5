import { certainMinesAround } from '../core/certain-mines';
import type { Move } from '../core/game';
import { isNumber, Tile } from '../core/view';
import type { Controls } from './controls';
import { DOUBLE_MS, isQuick, mainMove, markMove } from './moves';
import { distance, type Point } from './point';

/** A fingertip cannot be trusted on narrower tiles. */
const MIN_TILE_PX = 32;
/** While the camera glides in, the cell under a finger is not the one that was aimed at. */
const ZOOM_GUARD_MS = 450;
/** How far a double tap may slip, in tile widths. The centres of neighbours are 0.58 apart. */
const DOUBLE_SLIP = 0.35;
const VIBRATION_MS = 25;

interface Tap {
  cell: number;
  point: Point;
  at: number;
  /** What another in the same place would do if it came at once. */
  again: 'chord' | 'nothing' | 'act';
  /** The cells that it flagged around a number. */
  flagged?: readonly number[];
}

/** What a tap or a hold on a cell means. */
export class Taps {
  private last: Tap | null = null;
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
    } else if (isNumber(tile) && isQuick(view, settings)) {
      // A hand that is used to double taps sends a second one.
      this.last = { cell, point, at: upAt, again: 'nothing', flagged: certainMinesAround(view, cell) };
      controls.send(move);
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
      if (vibration && 'vibrate' in navigator) navigator.vibrate(VIBRATION_MS);
      // In the dark a hold only moves the light.
      const mark = tile === Tile.flag ? 'flag' : tile === Tile.question ? 'question' : 'none';
      if (tile !== Tile.hidden) return { kind: 'mark', cell, mark };
    }
    return null;
  }

  private firstOfDouble(cell: number, point: Point, at: number): Tap | null {
    const { last } = this;
    if (!last || at - last.at >= DOUBLE_MS) return null;
    const slip = DOUBLE_SLIP * this.controls.camera.locate(cell).tileWidth;
    const isSamePlace = last.cell === cell || last.flagged?.includes(cell) === true;
    return isSamePlace || distance(last.point, point) < slip ? last : null;
  }

  private isTooSmall(cell: number): boolean {
    return this.controls.camera.locate(cell).tileWidth < MIN_TILE_PX;
  }

  private zoomIn(cell: number, at: number): void {
    this.controls.camera.zoomTo(cell);
    this.zoomedAt = at;
  }
}
