import { isNumber } from '../core/view';
import type { Controls } from './controls';
import { mainMove, pressedBy } from './moves';
import { Taps } from './taps';

/** A finger that stays this near to where it landed has not moved. */
const SLOP_PX = 10;
/** A finger that rested this long before lifting throws nothing. */
const FLING_REST_MS = 60;
const MIN_FLING_SPEED = 250;

interface Point {
  x: number;
  y: number;
}

/** A lone finger that has not moved yet. */
interface Press {
  /** Null off the field, and for a finger that only caught the moving camera. */
  cell: number | null;
  at: number;
  resumes: boolean;
  timer: number;
}

/** Tells taps, holds, drags and pinches apart. Once a gesture has moved the camera it never touches a cell. */
export class Touch {
  private readonly fingers = new Map<number, Point>();
  private readonly taps: Taps;
  private press: Press | null = null;
  /** Null unless one finger alone has dragged since the gesture began. */
  private speed: (Point & { at: number }) | null = null;

  constructor(private readonly controls: Controls) {
    this.taps = new Taps(controls);
  }

  down(event: PointerEvent): void {
    // The first finger of a gesture: any that we still hold were lifted unseen.
    if (event.isPrimary) this.cancel();
    const point = { x: event.clientX, y: event.clientY };
    this.fingers.set(event.pointerId, point);
    this.speed = null;
    if (this.fingers.size === 1) this.begin(point, event.timeStamp);
    else this.endPress();
  }

  move(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    if (this.press) {
      if (distance(from, to) <= SLOP_PX) return;
      this.speed = { x: 0, y: 0, at: this.press.at };
      this.endPress();
    }
    const [first, second] = this.fingers.values();
    this.fingers.set(event.pointerId, to);
    if (!second) this.drag(from, to, event.timeStamp);
    else if (from === first) this.pinch(from, to, second);
    else if (from === second && first) this.pinch(from, to, first);
  }

  up(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    this.fingers.delete(event.pointerId);
    const { press, speed, controls } = this;
    this.endPress();
    this.speed = null;

    if (
      speed &&
      event.timeStamp - speed.at < FLING_REST_MS &&
      Math.hypot(speed.x, speed.y) > MIN_FLING_SPEED
    ) {
      controls.camera.fling(speed.x, speed.y);
    }
    if (!press || distance(from, { x: event.clientX, y: event.clientY }) > SLOP_PX) return;
    if (press.resumes) controls.resume();
    if (press.cell === null) return;
    // A busy page may hear of the lift before its own timer: that was still a hold, and must not dig.
    const isLong = event.timeStamp - press.at >= controls.settings().holdMs;
    if (isLong && !isNumber(controls.view().tiles[press.cell])) this.taps.hold(press.cell);
    else this.taps.tap(press.cell, press.at, event.timeStamp);
    const isOpen = isNumber(controls.view().tiles[press.cell]);
    controls.setFocus({ cell: isOpen ? press.cell : null, pressed: [] });
  }

  cancel(): void {
    this.endPress();
    this.fingers.clear();
    this.speed = null;
  }

  private begin(point: Point, at: number): void {
    const { controls, taps } = this;
    const view = controls.view();
    const settings = controls.settings();
    const resumes = view.phase === 'paused';
    const wasMoving = taps.isZooming(at) || controls.camera.stop();
    const cell = resumes || wasMoving ? null : controls.camera.pick(point.x, point.y);
    this.press = { cell, at, resumes, timer: 0 };
    if (cell === null) return;

    controls.setFocus({ cell, pressed: pressedBy(view, mainMove(view, cell, settings)) });
    if (!taps.canHold(cell)) return;
    controls.showHold({ ...point, ms: settings.holdMs });
    const { press } = this;
    const hold = () => {
      if (press !== this.press) return;
      this.cancel();
      taps.hold(cell);
    };
    // After a stall, a lift or a drag may still be waiting. It is delivered before the next frame.
    press.timer = window.setTimeout(() => requestAnimationFrame(hold), settings.holdMs);
  }

  private endPress(): void {
    if (!this.press) return;
    clearTimeout(this.press.timer);
    this.press = null;
    this.controls.showHold(null);
    this.controls.setFocus({ cell: null, pressed: [] });
  }

  private drag(from: Point, to: Point, at: number): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.controls.camera.panBy(dx, dy);
    const { speed } = this;
    if (!speed) return;
    const perSecond = 1000 / Math.max(4, at - speed.at);
    this.speed = { x: (speed.x + dx * perSecond) / 2, y: (speed.y + dy * perSecond) / 2, at };
  }

  /** The ground between the fingers stays between them. */
  private pinch(from: Point, to: Point, other: Point): void {
    const { camera } = this.controls;
    const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    camera.zoomBy(factor, (to.x + other.x) / 2, (to.y + other.y) / 2);
  }
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
