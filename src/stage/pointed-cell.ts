import { columnOf, rowOf, type Size } from '../core/grid';
import { FrameSlot } from './uniform-slots';

/** Tells the shaders which cell is pointed at. The spot where the grass parts glides after it. */
export class PointedCell {
  private x = 0;
  private y = 0;
  private weight = 0;

  /** With `atOnce`, nothing glides. */
  advance(seconds: number, size: Size, cell: number | null, atOnce: boolean, frame: Float32Array): void {
    const share = atOnce ? 1 : 1 - Math.exp(-12 * seconds);
    if (cell !== null) {
      const step = this.weight < 0.05 ? 1 : share;
      this.x += (columnOf(size, cell) + 0.5 - this.x) * step;
      this.y += (rowOf(size, cell) + 0.5 - this.y) * step;
    }
    this.weight += (Number(cell !== null) - this.weight) * share;
    frame[FrameSlot.pointerX] = this.x;
    frame[FrameSlot.pointerY] = this.y;
    frame[FrameSlot.pointerWeight] = this.weight;
    frame[FrameSlot.pointedCell] = cell ?? -1;
  }
}
