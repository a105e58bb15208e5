import { clamp } from '../core/clamp';
import { cellAt, columnOf, contains, rowOf, type Size } from '../core/grid';
import type { Camera, CameraState, CellOnScreen, Insets, Mapping, Projection, Shot } from '../core/surface';
import { CameraDrift } from './camera-drift';
import {
  AXES,
  type Axes,
  aboutMiddle,
  type Box,
  fieldX,
  fieldY,
  isIso,
  LIFT,
  lowered,
  outlineOf,
  pictureX,
  pictureY,
  steepAxes,
} from './projection';

const MAX_TILE = 176;
const MAX_SUBJECT_TILE = 160;
const MAX_FITTED_TILE = 132;
/** Wider screens have room for a thumb at 30°. */
const MAX_PHONE_WIDTH = 560;
const GLIDE_SECONDS = 0.35;
/** The share of a coast's speed that is left after a second, as a power of e. */
const FRICTION = 4.5;
const EDGES = ['top', 'right', 'bottom', 'left'] as const;

export interface RaisedField extends Size {
  isRaised(cell: number): boolean;
}

/** `x` and `y` are the point of the field in the middle of the viewport, so insets never move it. */
export class FieldCamera implements Camera {
  axes: Axes = AXES.iso;
  width = 1;
  height = 1;
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** Off, a glide arrives at once. */
  glides = true;
  /** Off, a fitted camera answers new insets at once. */
  settled = false;
  drifts = false;
  /** Whether the screen is played by finger. */
  isTouch = false;

  private subject: Box | undefined;
  private listener = () => {};
  private now: CameraState = { x: 0, y: 0, tileWidth: 64, fitted: true };
  private glide: { from: CameraState; to: CameraState; progress: number; seconds: number } | null = null;
  private readonly speed = { x: 0, y: 0 };
  private readonly drift = new CameraDrift();

  constructor(
    private readonly field: RaisedField,
    private readonly wake: () => void = () => {},
  ) {}

  get tileWidth(): number {
    return this.now.tileWidth * this.drift.zoom;
  }

  /** Where the picture's origin is in the viewport. */
  get originX(): number {
    return this.width / 2 + this.drift.x - pictureX(this.axes, this.now.x, this.now.y) * this.tileWidth;
  }

  get originY(): number {
    return this.height / 2 + this.drift.y - pictureY(this.axes, this.now.x, this.now.y) * this.tileWidth;
  }

  get moving(): boolean {
    return this.glide !== null || this.speed.x !== 0 || this.speed.y !== 0 || this.drift.moving;
  }

  setViewport(width: number, height: number): void {
    this.width = width;
    this.height = height;
    if (isIso(this.axes)) this.axes = this.isoAxes();
    this.restore(this.save());
  }

  setProjection(projection: Projection): void {
    if (isIso(this.axes) === (projection === 'iso')) return;
    this.axes = projection === 'iso' ? this.isoAxes() : AXES.overhead;
    this.restore(this.save());
  }

  /** See `Scene`. */
  setSubject(subject: Box | undefined): void {
    if (subject === this.subject) return;
    this.subject = subject;
    this.setViewport(this.width, this.height);
  }

  setInsets(insets: Insets): void {
    const hasSameEdges = EDGES.every((edge) => insets[edge] === this.insets[edge]);
    this.insets = { ...insets };
    if (hasSameEdges || !this.save().fitted) this.onChange();
    else if (this.settled || this.subject) this.fit();
    else this.refit();
  }

  pick(x: number, y: number): number | null {
    const top = this.cellUnder(x, y + LIFT * this.tileWidth);
    if (top !== null && this.field.isRaised(top)) return top;
    // Otherwise this is open ground, or the low wall of the closed cell that stands on it.
    return this.cellUnder(x, y) ?? top;
  }

  locate(cell: number): CellOnScreen {
    const x = columnOf(this.field, cell) + 0.5;
    const y = rowOf(this.field, cell) + 0.5;
    const lift = this.field.isRaised(cell) ? LIFT : 0;
    return {
      x: this.originX + pictureX(this.axes, x, y) * this.tileWidth,
      y: this.originY + (pictureY(this.axes, x, y) - lift) * this.tileWidth,
      tileWidth: this.tileWidth,
    };
  }

  mapping(): Mapping {
    const { tileWidth: scale, originX: x, originY: y } = this;
    const { xx, xy, yx, yy } = this.axes;
    return { x, y, xx: xx * scale, xy: xy * scale, yx: yx * scale, yy: yy * scale };
  }

  closeTile(): number {
    return this.axes.closeTile;
  }

  onMove(listener: () => void): void {
    this.listener = listener;
  }

  panBy(dx: number, dy: number): void {
    this.stop();
    this.shift(this.now, dx, dy);
    this.onChange();
  }

  fling(vx: number, vy: number): void {
    this.stop();
    if (!this.glides || !Number.isFinite(vx + vy)) return;
    this.speed.x = vx;
    this.speed.y = vy;
    this.onChange();
  }

  zoomBy(factor: number, x: number, y: number): void {
    if (!(factor > 0)) return;
    this.stop();
    const before = this.now.tileWidth;
    this.now.tileWidth = this.allowed(before * factor);
    const growth = this.now.tileWidth / before - 1;
    this.shift(this.now, (this.width / 2 - x) * growth, (this.height / 2 - y) * growth);
    this.onChange();
  }

  zoomTo(cell: number, tileWidth = this.closeTile()): void {
    const x = columnOf(this.field, cell) + 0.5;
    const y = rowOf(this.field, cell) + 0.5;
    this.glideTo({ x, y, tileWidth: this.allowed(tileWidth), fitted: false });
  }

  reveal(cell: number): void {
    const to = this.save();
    if (to.fitted) return;
    const { axes, insets } = this;
    const x = columnOf(this.field, cell) + 0.5 - to.x;
    const y = rowOf(this.field, cell) + 0.5 - to.y;
    const dx = overshoot(
      this.width / 2 + pictureX(axes, x, y) * to.tileWidth,
      1.5 * to.tileWidth,
      insets.left,
      this.width - insets.right,
    );
    const dy = overshoot(
      this.height / 2 + pictureY(axes, x, y) * to.tileWidth,
      (pictureY(axes, 1.5, 1.5) + LIFT) * to.tileWidth,
      insets.top,
      this.height - insets.bottom,
    );
    if (dx === 0 && dy === 0) return;
    this.shift(to, -dx, -dy);
    this.glideTo(to);
  }

  fit(): void {
    this.glideTo(this.fitted());
  }

  /** Glides slowly to a shot, or without one until the whole field shows. */
  sweepTo(shot: Shot | null, seconds: number): void {
    const fitted = this.fitted();
    this.drift.descendTo(Number(shot?.isLow === true), seconds);
    const tileWidth = this.allowed(fitted.tileWidth * (shot?.zoom ?? 1));
    this.glideTo(shot ? { x: shot.x, y: shot.y, tileWidth, fitted: false } : fitted, seconds);
  }

  /** Fits at once. */
  refit(): void {
    this.restore(this.fitted());
  }

  stop(): boolean {
    const moved = this.glide !== null || this.speed.x !== 0 || this.speed.y !== 0;
    this.glide = null;
    this.speed.x = this.speed.y = 0;
    return moved;
  }

  save(): CameraState {
    return { ...(this.glide?.to ?? this.now) };
  }

  restore(state: CameraState): void {
    this.stop();
    const isValid = Number.isFinite(state.x + state.y + state.tileWidth);
    this.now =
      state.fitted || !isValid ? this.fitted() : { ...state, tileWidth: this.allowed(state.tileWidth) };
    if (!this.now.fitted) this.shift(this.now, 0, 0);
    this.onChange();
  }

  advance(seconds: number): void {
    const { glide, speed, now } = this;
    if (glide) {
      glide.progress = Math.min(1, glide.progress + seconds / glide.seconds);
      // A quick glide answers the player at once. A slow one starts as gently as it ends.
      const eased =
        glide.seconds > GLIDE_SECONDS
          ? (1 - Math.cos(glide.progress * Math.PI)) / 2
          : 1 - (1 - glide.progress) ** 3;
      now.x = glide.from.x + (glide.to.x - glide.from.x) * eased;
      now.y = glide.from.y + (glide.to.y - glide.from.y) * eased;
      now.tileWidth = glide.from.tileWidth * (glide.to.tileWidth / glide.from.tileWidth) ** eased;
      if (glide.progress === 1) this.restore(glide.to);
      else this.listener();
    } else if (speed.x !== 0 || speed.y !== 0) {
      // The exact integral, so that a coast ends in the same place at any frame rate.
      const kept = Math.exp(-FRICTION * seconds);
      this.shift(now, (speed.x * (1 - kept)) / FRICTION, (speed.y * (1 - kept)) / FRICTION);
      speed.x *= kept;
      speed.y *= kept;
      if (Math.abs(speed.x) + Math.abs(speed.y) < 12) this.stop();
      this.listener();
    }
    if (!this.drifts && !this.drift.moving) return;
    const { lowness } = this.drift;
    this.drift.advance(seconds, this.drifts && this.glides, this.width, this.height);
    if (lowness !== this.drift.lowness && isIso(this.axes)) this.axes = this.isoAxes();
  }

  private onChange(): void {
    this.wake();
    this.listener();
  }

  private glideTo(to: CameraState, seconds = GLIDE_SECONDS): void {
    this.stop();
    const { now } = this;
    const distance = Math.abs(to.x - now.x) + Math.abs(to.y - now.y) + Math.abs(to.tileWidth - now.tileWidth);
    if (!this.glides || distance < 1e-6) return this.restore(to);
    now.fitted = false;
    this.glide = { from: { ...now }, to, progress: 0, seconds };
    this.onChange();
  }

  private shift(state: CameraState, dx: number, dy: number): void {
    state.x = clamp(state.x - fieldX(this.axes, dx, dy) / state.tileWidth, 0.5, this.field.width - 0.5);
    state.y = clamp(state.y - fieldY(this.axes, dx, dy) / state.tileWidth, 0.5, this.field.height - 0.5);
    state.fitted = false;
  }

  /** In play the tilt follows only the screen's shape, so no zoom, panel or new field can change it under a finger. */
  private isoAxes(lowness = this.drift.lowness): Axes {
    const isUprightPhone = this.isTouch && this.width < Math.min(this.height, MAX_PHONE_WIDTH);
    // Nobody taps the cells under a subject.
    return lowered(isUprightPhone && !this.subject ? steepAxes(this.width) : AXES.iso, lowness);
  }

  private fitted(): CameraState {
    const { insets } = this;
    const axes = isIso(this.axes) ? this.isoAxes(0) : this.axes;
    const { field, subject } = this;
    const box = subject ? aboutMiddle(axes, field, subject) : outlineOf(axes, field, this.width);
    const across = Math.max(40, this.width - insets.left - insets.right) / (box.right - box.left);
    const down = Math.max(40, this.height - insets.top - insets.bottom) / (box.bottom - box.top);
    const tileWidth = Math.min(across, down, subject ? MAX_SUBJECT_TILE : MAX_FITTED_TILE);
    const x = (box.left + box.right + (insets.right - insets.left) / tileWidth) / 2;
    const y = (box.top + box.bottom + (insets.bottom - insets.top) / tileWidth) / 2;
    return { x: fieldX(axes, x, y), y: fieldY(axes, x, y), tileWidth, fitted: true };
  }

  private allowed(tileWidth: number): number {
    return clamp(tileWidth, Math.min(this.fitted().tileWidth * 0.8, 48), MAX_TILE);
  }

  private cellUnder(screenX: number, screenY: number): number | null {
    const across = (screenX - this.originX) / this.tileWidth;
    const down = (screenY - this.originY) / this.tileWidth;
    const x = Math.floor(fieldX(this.axes, across, down));
    const y = Math.floor(fieldY(this.axes, across, down));
    return contains(this.field, x, y) ? cellAt(this.field, x, y) : null;
  }
}

/** How far a span sticks out of a range; if it cannot fit, how far it is from the middle. */
function overshoot(middle: number, reach: number, min: number, max: number): number {
  if (2 * reach > max - min) return middle - (min + max) / 2;
  return middle - clamp(middle, min + reach, max - reach);
}
