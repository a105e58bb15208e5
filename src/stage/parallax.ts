import { clamp } from '../core/clamp';
import type { Size } from '../core/grid';
import type { FieldCamera } from './camera';
import { pictureX, pictureY } from './projection';
import { FrameSlot } from './uniform-slots';

/** How the landscape shifts, from -1 to 1 each way: with the mouse, and with the camera. */
export class Parallax {
  /** The mouse, from -1 at the viewport's left and top to 1. */
  readonly mouse = { x: 0, y: 0 };
  private x = 0;
  private y = 0;

  advance(seconds: number, camera: FieldCamera, size: Size, frame: Float32Array): void {
    const { axes, tileWidth, width, height } = camera;
    const middleX = camera.originX + (pictureX(axes, size.width, size.height) / 2) * tileWidth;
    const middleY = camera.originY + (pictureY(axes, size.width, size.height) / 2) * tileWidth;
    const share = 1 - Math.exp(-5 * seconds);
    this.x += (clamp(middleX / width - 0.5 - this.mouse.x * 0.6, -1, 1) - this.x) * share;
    this.y += (clamp(middleY / height - 0.5 - this.mouse.y * 0.6, -1, 1) - this.y) * share;
    const motion = frame[FrameSlot.motion] ?? 0;
    frame[FrameSlot.parallaxX] = this.x * motion;
    frame[FrameSlot.parallaxY] = this.y * motion;
  }
}
