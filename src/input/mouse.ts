import { clamp } from '../core/clamp';
import type { Move } from '../core/game';
import { isNumber, Tile } from '../core/view';
import type { Controls } from './controls';
import { chordMove, DOUBLE_MS, isQuick, mainMove, markMove, pressedBy } from './moves';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** A middle press that travels further than this is a drag. */
const DRAG_PX = 6;
const ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_LINE = 33;

/** `spent` waits for all buttons to come up. */
type Gesture = 'none' | 'click' | 'chord' | 'middle' | 'pan' | 'resume' | 'spent';

/** Follows `buttons` on every event, as a second button arrives as a move and not as a press. */
export class Mouse {
  private gesture: Gesture = 'none';
  private buttons = 0;
  private anchor = { x: 0, y: 0 };
  /** The last click whose double must do nothing. */
  private singleClick = { cell: -1, at: 0 };

  constructor(
    private readonly controls: Controls,
    private readonly element: HTMLElement,
  ) {}

  handle(event: PointerEvent): void {
    // A Mac's Ctrl+click is its right click.
    const buttons = event.ctrlKey && event.buttons === LEFT && this.buttons !== LEFT ? RIGHT : event.buttons;
    const pressed = buttons & ~this.buttons;
    const released = this.buttons & ~buttons;
    this.buttons = buttons;
    // A press that began on the HUD, or before the page had focus, is not ours.
    if (this.gesture === 'none' && pressed && event.type !== 'pointerdown') this.gesture = 'spent';

    this.drag(event);
    const cell = this.cellUnder(event);
    if (pressed) this.press(pressed, cell, event);
    // A release that the page missed shows up later on a plain move, whose `button` is -1.
    if (released && event.button >= 0) this.release(cell, event.timeStamp);
    if (buttons === 0) this.gesture = 'none';
    if (this.gesture !== 'pan') {
      this.controls.setFocus({ cell, pressed: pressedBy(this.controls.view(), this.moveAt(cell)) });
    }
  }

  wheel(event: WheelEvent): void {
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    // A pinch on a trackpad arrives as small steps with Ctrl held.
    const steps = clamp(pixels * (event.ctrlKey ? 6 : 1), -300, 300);
    this.controls.camera.zoomBy(Math.exp(-steps * ZOOM_PER_PIXEL), event.clientX, event.clientY);
    this.controls.setFocus({ cell: this.controls.camera.pick(event.clientX, event.clientY), pressed: [] });
  }

  /** The button that has just gone down must not act on release. */
  ignoreClick(): void {
    if (this.gesture === 'click' || this.gesture === 'resume') this.gesture = 'spent';
  }

  cancel(): void {
    this.gesture = 'none';
    this.buttons = 0;
  }

  private cellUnder({ clientX, clientY }: PointerEvent): number | null {
    // A held pointer is captured, so its events arrive over the HUD too.
    const isCovered = this.gesture !== 'none' && document.elementFromPoint(clientX, clientY) !== this.element;
    return isCovered ? null : this.controls.camera.pick(clientX, clientY);
  }

  private drag({ clientX: x, clientY: y }: PointerEvent): void {
    const [dx, dy] = [x - this.anchor.x, y - this.anchor.y];
    if (this.gesture === 'middle' && Math.hypot(dx, dy) > DRAG_PX) this.gesture = 'pan';
    if (this.gesture !== 'pan') return;
    this.controls.camera.panBy(dx, dy);
    this.anchor = { x, y };
  }

  private press(button: number, cell: number | null, event: PointerEvent): void {
    const { controls } = this;
    const { phase } = controls.view();
    const both = (this.buttons & (LEFT | RIGHT)) === (LEFT | RIGHT);
    if (both && this.gesture !== 'pan' && this.gesture !== 'resume') this.gesture = 'chord';
    if (this.gesture !== 'none') return;

    this.anchor = { x: event.clientX, y: event.clientY };
    const isLive = phase === 'ready' || phase === 'playing';
    if (phase === 'paused') this.gesture = 'resume';
    else if (button === MIDDLE) this.gesture = 'middle';
    else if (button === LEFT) this.gesture = cell !== null && isLive ? 'click' : 'pan';
    else {
      this.gesture = 'spent';
      const { questionMarks } = controls.settings();
      const move = button === RIGHT && cell !== null ? markMove(controls.view(), cell, questionMarks) : null;
      if (move) this.send(move, event.timeStamp);
    }
  }

  private release(cell: number | null, at: number): void {
    const move = this.moveAt(cell);
    if (this.gesture === 'resume') this.controls.resume();
    this.gesture = 'spent';
    if (move) this.send(move, at);
  }

  /** What a release on this cell would do. */
  private moveAt(cell: number | null): Move | null {
    if (cell === null) return null;
    const view = this.controls.view();
    if (this.gesture === 'click') return mainMove(view, cell, this.controls.settings());
    return this.gesture === 'chord' || this.gesture === 'middle' ? chordMove(view, cell) : null;
  }

  private send(move: Move, at: number): void {
    if (move.cell === this.singleClick.cell && at - this.singleClick.at < DOUBLE_MS) return;
    const view = this.controls.view();
    // In the dark, the second half would act on a cell that the player has not seen.
    const isDark = view.tiles[move.cell] === Tile.hidden;
    const isQuickMove = isQuick(view, this.controls.settings()) && isNumber(view.tiles[move.cell]);
    if (isDark || isQuickMove) this.singleClick = { cell: move.cell, at };
    this.controls.send(move);
  }
}
