import { clamp } from '../../core/clamp';
import { cellAt, columnOf, contains, rowOf, type Size } from '../../core/grid';
import type { Camera, CameraState, CellOnScreen, Insets, Mapping } from '../../core/surface';

const MAX_TILE_PX = 96;
const MAX_FITTED_TILE_PX = 56;
const CLOSE_TILE_PX = 40;
const MARGIN_PX = 8;

/** The plain grid's camera: square cells, and no glides. */
export class PlainCamera implements Camera {
  private listener = () => {};
  private size: Size = { width: 1, height: 1 };
  private subject: Insets | undefined;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private state: CameraState = { x: 0, y: 0, tileWidth: MAX_FITTED_TILE_PX, fitted: true };

  /** `place` is told where the grid's top left corner goes. */
  constructor(private readonly place: (corner: CellOnScreen) => void) {
    addEventListener('resize', this.onResize);
  }

  destroy(): void {
    removeEventListener('resize', this.onResize);
  }

  setSize({ width, height }: Size): void {
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.fit();
  }

  /** See `Scene`. */
  setSubject(subject: Insets | undefined): void {
    this.subject = subject;
    this.restore(this.state);
  }

  pick(x: number, y: number): number | null {
    const corner = this.corner();
    const column = Math.floor((x - corner.x) / corner.tileWidth);
    const row = Math.floor((y - corner.y) / corner.tileWidth);
    return contains(this.size, column, row) ? cellAt(this.size, column, row) : null;
  }

  locate(cell: number): CellOnScreen {
    const { x, y, tileWidth } = this.corner();
    const [column, row] = [columnOf(this.size, cell) + 0.5, rowOf(this.size, cell) + 0.5];
    return { x: x + column * tileWidth, y: y + row * tileWidth, tileWidth };
  }

  mapping(): Mapping {
    const { x, y, tileWidth } = this.corner();
    return { x, y, xx: tileWidth, xy: 0, yx: 0, yy: tileWidth };
  }

  closeTile(): number {
    return CLOSE_TILE_PX;
  }

  onMove(listener: () => void): void {
    this.listener = listener;
  }

  panBy(dx: number, dy: number): void {
    const { x, y, tileWidth } = this.state;
    this.moveTo(x - dx / tileWidth, y - dy / tileWidth, tileWidth);
  }

  fling(): void {}

  zoomBy(factor: number, x: number, y: number): void {
    const before = this.state.tileWidth;
    const after = clamp(before * factor, Math.min(before, this.fittedWidth()), MAX_TILE_PX);
    const shift = 1 / before - 1 / after;
    this.moveTo(
      this.state.x + (x - innerWidth / 2) * shift,
      this.state.y + (y - innerHeight / 2) * shift,
      after,
    );
  }

  zoomTo(cell: number, tileWidth = CLOSE_TILE_PX): void {
    this.moveTo(columnOf(this.size, cell) + 0.5, rowOf(this.size, cell) + 0.5, tileWidth);
  }

  reveal(cell: number): void {
    if (this.state.fitted) return;
    const { x, y, tileWidth } = this.locate(cell);
    const { top, right, bottom, left } = this.insets;
    const room = tileWidth * 1.5;
    this.panBy(
      clamp(x, left + room, innerWidth - right - room) - x,
      clamp(y, top + room, innerHeight - bottom - room) - y,
    );
  }

  fit(): void {
    const { top, right, bottom, left } = this.insets;
    const tileWidth = this.fittedWidth();
    const x = (this.size.width + (right - left) / tileWidth) / 2;
    const y =
      (this.size.height +
        (this.subject ? this.subject.top + this.subject.bottom : 0) +
        (bottom - top) / tileWidth) /
      2;
    this.state = { x, y, tileWidth, fitted: true };
    this.onChange();
  }

  stop(): boolean {
    return false;
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.restore(this.state);
  }

  save(): CameraState {
    return this.state;
  }

  restore({ x, y, tileWidth, fitted }: CameraState): void {
    if (fitted) this.fit();
    else this.moveTo(x, y, Math.min(tileWidth, MAX_TILE_PX));
  }

  private readonly onResize = () => this.restore(this.state);

  private onChange(): void {
    this.place(this.corner());
    this.listener();
  }

  private moveTo(x: number, y: number, tileWidth: number): void {
    this.state = {
      x: clamp(x, 0, this.size.width),
      y: clamp(y, 0, this.size.height),
      tileWidth,
      fitted: false,
    };
    this.onChange();
  }

  private fittedWidth(): number {
    const { top, right, bottom, left } = this.insets;
    const { subject } = this;
    const { width, height } = subject
      ? { width: subject.right - subject.left, height: subject.bottom - subject.top }
      : this.size;
    const across = (innerWidth - left - right - 2 * MARGIN_PX) / width;
    const down = (innerHeight - top - bottom - 2 * MARGIN_PX) / height;
    return clamp(Math.min(across, down), 2, subject ? MAX_TILE_PX : MAX_FITTED_TILE_PX);
  }

  private corner(): CellOnScreen {
    const { x, y, tileWidth } = this.state;
    return { x: innerWidth / 2 - x * tileWidth, y: innerHeight / 2 - y * tileWidth, tileWidth };
  }
}
