import { DOUBLE_MS } from './moves';
import { distance, type Point, SLOP_PX } from './point';

/** A second tap that lands further from the first than this was aimed anew. */
const DOUBLE_PX = 64;
/** A click that comes later than this after a lift was made by something else, such as a screen reader. */
const CLICK_MS = 500;

/** What a press lands on. */
export interface PressTarget {
  element: object;
  /** It changes when the same element comes to mean something else. */
  label: string;
  kind: 'field' | 'button' | 'other';
  /** For a press on no control, the controls that were there: a browser may move its click onto one. */
  nearby?: readonly object[];
}

interface Press extends Point {
  target: PressTarget;
  isStray: boolean;
  landedAt: number;
  liftedAt: number | null;
}

const LOADING_PICTURE: PressTarget = { element: {}, label: '', kind: 'other' };

const isSame = (a: PressTarget, b: PressTarget) => a.element === b.element && a.label === b.label;

/**
 * Decides which presses are stray, on every screen: the second tap of a double tap, unless it lands on the
 * same thing as the first and that thing takes fast taps; a press whose target changes under it; and one that
 * landed before the game was shown, which a busy page may hear of only afterwards.
 */
export class TapGuard {
  private press: Press | null = null;
  /** The last tap that acted. */
  private tap: (Point & { target: PressTarget; at: number }) | null = null;

  constructor(private readonly shownAt: () => number) {}

  get isStray(): boolean {
    const { press } = this;
    return press !== null && (press.isStray || this.isBeforeShown(press.landedAt));
  }

  /** `clicks` is a mouse's own count, which follows the player's double-click speed. */
  down(point: Point, at: number, target: PressTarget, clicks?: number): void {
    const { tap } = this;
    if (this.isBeforeShown(at)) target = LOADING_PICTURE;
    const isSoon = tap !== null && at >= tap.at && at - tap.at < DOUBLE_MS;
    const isSecond = isSoon && (clicks === undefined ? distance(point, tap) < DOUBLE_PX : clicks > 1);
    const isStray = isSecond && (target.kind === 'button' || !isSame(target, tap.target));
    this.press = { ...point, target, isStray, landedAt: at, liftedAt: null };
  }

  up(point: Point, at: number): void {
    const { press, tap } = this;
    if (!press) return;
    press.liftedAt = at;
    if (!press.isStray) this.tap = distance(point, press) > 2 * SLOP_PX ? null : { ...press, at };
    // A third tap must not dig either. A button answers again soon, so that it never seems dead.
    else if (tap && press.target.kind === 'field') tap.at = at;
  }

  /** Another finger has joined the press. */
  reject(): void {
    if (this.press) this.press.isStray = true;
  }

  /** Whether the click that the browser makes of a press may act on what it has found there now. */
  allowsClick(at: number, found: PressTarget): boolean {
    const { press } = this;
    if (!press || press.liftedAt === null || Math.abs(at - press.liftedAt) > CLICK_MS) return true;
    const wasThere = isSame(press.target, found) || press.target.nearby?.includes(found.element) === true;
    return wasThere && !this.isStray;
  }

  /** A time before the page's own start means that the events' clock is off, which must not lock the game. */
  private isBeforeShown(at: number): boolean {
    return at >= 0 && at < this.shownAt();
  }
}
