import { ease } from '../core/ease';

/** The showcase's drift is an offset made of sines, so it stays bounded however long it runs. */
export class CameraDrift {
  x = 0;
  y = 0;
  zoom = 1;
  /** How far the camera has come down towards the ground, from 0 to 1. */
  lowness = 0;

  private seconds = 0;
  private weight = 0;
  private descent = { from: 0, to: 0, progress: 1, seconds: 1 };

  get moving(): boolean {
    return this.weight > 0;
  }

  descendTo(lowness: number, seconds: number): void {
    this.descent = { from: this.lowness, to: lowness, progress: 0, seconds };
  }

  /** It sets in gently, and ends at once. `width` and `height` are the viewport's. */
  advance(seconds: number, isOn: boolean, width: number, height: number): void {
    this.seconds += seconds;
    this.weight = isOn ? Math.min(1, this.weight + seconds / 3) : 0;
    if (!isOn) this.descent.from = this.descent.to = 0;
    const { descent } = this;
    descent.progress = Math.min(1, descent.progress + seconds / descent.seconds);
    this.lowness = descent.from + (descent.to - descent.from) * ease(descent.progress);
    const weight = ease(this.weight);
    this.x = weight * width * 0.035 * Math.sin(this.seconds * 0.19);
    this.y = weight * height * 0.025 * Math.sin(this.seconds * 0.13 + 1);
    this.zoom = 1 + weight * 0.09 * (1 - Math.cos(this.seconds * 0.16));
  }
}
