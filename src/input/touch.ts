import type { Move } from '../core/game';
import { isNumber } from '../core/view';
import type { Controls } from './controls';
import { mainMove, pressedBy } from './moves';
import { distance, type Point, pointOf, SLOP_PX } from './point';
import { Taps } from './taps';

/** A finger that rested this long before lifting does not fling the camera. */
const FLING_REST_MS = 60;
const MIN_FLING_SPEED = 250;

interface Finger extends Point {
  type: string;
  /** Until it leaves the slop, its point stays where it landed. */
  hasMoved: boolean;
}

/** A lone finger on the field that has not moved yet. */
interface Press {
  /** Null beside the cells, and for a finger that only caught the moving camera. */
  cell: number | null;
  at: number;
  resumes: boolean;
  timer: number;
}

/**
 * Knows every finger on the page, and tells taps, holds, drags and pinches apart. A gesture lasts until every
 * finger has lifted, and only one that is a lone, still finger from start to end can dig.
 */
export class Touch {
  private readonly fingers = new Map<number, Finger>();
  private readonly taps: Taps;
  private press: Press | null = null;
  /** A finger of this gesture landed on the field. */
  private movesCamera = false;
  /** Takes back the mark of this gesture's hold, should the resting finger turn out to be half of a pinch. */
  private undoHold: Move | null = null;
  /** Null unless one finger alone has dragged since the gesture began. */
  private speed: (Point & { at: number }) | null = null;

  constructor(private readonly controls: Controls) {
    this.taps = new Taps(controls);
  }

  /** A browser calls a finger primary when no other of its type is down, so any such that we hold were lifted unseen. */
  isFirstFinger({ isPrimary, pointerType }: PointerEvent): boolean {
    return isPrimary && [...this.fingers.values()].every(({ type }) => type === pointerType);
  }

  /** Without `mayAct` the finger can only move the camera. */
  down(event: PointerEvent, isOnField: boolean, mayAct: boolean): void {
    const isFirst = this.isFirstFinger(event);
    if (isFirst) {
      this.interrupt();
      this.fingers.clear();
    }
    this.endPress();
    const point = pointOf(event);
    this.fingers.set(event.pointerId, { ...point, type: event.pointerType, hasMoved: false });
    this.movesCamera ||= isOnField;
    this.speed = isFirst ? { x: 0, y: 0, at: event.timeStamp } : null;
    if (isFirst && mayAct) this.beginPress(point, event.timeStamp);
  }

  move(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    const to = pointOf(event);
    // A pinch follows the least move, unless that would take back a flag.
    const hasSlop = this.fingers.size === 1 || this.undoHold !== null;
    if (!from || (hasSlop && !from.hasMoved && distance(from, to) <= SLOP_PX)) return;
    this.endPress();
    const [first, second] = this.fingers.values();
    this.fingers.set(event.pointerId, { ...from, ...to, hasMoved: true });
    if (!this.movesCamera) return;
    if (!second) this.drag(from, to, event.timeStamp);
    else if (from === first) this.pinch(from, to, second);
    else if (from === second && first) this.pinch(from, to, first);
  }

  up(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    const { press, speed, controls } = this;
    this.cancel(event);

    const isThrown = speed && event.timeStamp - speed.at < FLING_REST_MS;
    if (isThrown && Math.hypot(speed.x, speed.y) > MIN_FLING_SPEED) controls.camera.fling(speed.x, speed.y);
    if (!press || distance(from, pointOf(event)) > SLOP_PX) return;
    if (press.resumes) controls.resume();
    if (press.cell === null) return;
    // A busy page may hear of the lift before its own timer: that was still a hold, and must not dig.
    const isLong = event.timeStamp - press.at >= controls.settings().holdMs;
    let { cell } = press;
    if (isLong && !isNumber(controls.view().tiles[cell])) this.taps.hold(cell, event.timeStamp);
    else cell = this.taps.tap(cell, from, press.at, event.timeStamp);
    controls.setFocus({ cell: isNumber(controls.view().tiles[cell]) ? cell : null, pressed: [] });
  }

  /** The browser has taken a finger for itself. */
  cancel({ pointerId }: PointerEvent): void {
    this.fingers.delete(pointerId);
    this.endPress();
    this.speed = null;
  }

  /** The rest of the gesture does nothing. Its fingers still count until they lift. */
  interrupt(): void {
    this.endPress();
    this.movesCamera = false;
    this.undoHold = null;
    this.speed = null;
  }

  private beginPress(point: Point, at: number): void {
    const { controls, taps } = this;
    const view = controls.view();
    const settings = controls.settings();
    const resumes = view.phase === 'paused';
    const wasMoving = taps.isZooming(at) || controls.camera.stop();
    const cell = resumes || wasMoving ? null : controls.camera.pick(point.x, point.y);
    const press = { cell, at, resumes, timer: 0 };
    this.press = press;
    if (cell === null) return;

    controls.setFocus({ cell, pressed: pressedBy(view, mainMove(view, cell, settings)) });
    if (!taps.canHold(cell)) return;
    controls.showHold({ ...point, ms: settings.holdMs });
    const hold = () => {
      if (press !== this.press) return;
      this.endPress();
      this.undoHold = taps.hold(cell, at + settings.holdMs);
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
    if (this.undoHold) this.controls.send(this.undoHold);
    this.undoHold = null;
    const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    camera.zoomBy(factor, (to.x + other.x) / 2, (to.y + other.y) / 2);
  }
}
