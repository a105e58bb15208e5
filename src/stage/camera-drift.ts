import { ease } from './ease';

/** The showcase's drift is an offset made of sines, so it stays bounded however long it runs. */
export class CameraDrift {
  x = 0;
  y = 0;
  zoom = 1;

  private seconds = 0;
  private weight = 0;

  get moving(): boolean {
    return this.weight > 0;
  }

  /** It sets in gently, and ends at once. `width` and `height` are the viewport's. */
  advance(seconds: number, isOn: boolean, width: number, height: number): void {
    this.seconds += seconds;
    this.weight = isOn ? Math.min(1, this.weight + seconds / 3) : 0;
    const weight = ease(this.weight);
    this.x = weight * width * 0.035 * Math.sin(this.seconds * 0.19);
    this.y = weight * height * 0.025 * Math.sin(this.seconds * 0.13 + 1);
    this.zoom = 1 + weight * 0.09 * (1 - Math.cos(this.seconds * 0.16));
  }
}
