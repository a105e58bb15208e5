import type { Hour } from '../core/hours';
import { type Axes, fieldX, fieldY } from './projection';
import type { Uniforms } from './uniforms';

/** Sunlight and lamps; shade and the shadows' length; gilding; the sun's side; the sky. */
const LIGHTS: Record<Hour, readonly number[]> = {
  dawn: [1.04, 0.94, 0.92, 0.3, 0.7, 0.76, 0.98, 1.8, 0.06, 0, 0.04, 0.4, 0, 0, -1, 0, 1, 0.8, 0.8, 0],
  noon: [1, 1, 1, 0, 0.68, 0.72, 0.86, 0.6, 0, 0, 0, 1, 0, 0, -0.6, 0, 0.5, 0.75, 1, 0],
  evening: [1.04, 0.9, 0.74, 0.5, 0.66, 0.72, 0.92, 2, 0.14, 0, 0, 0.3, 0, 0, 1, 0, 1, 0.75, 0.55, 0],
  dusk: [0.86, 0.8, 0.96, 1, 0.56, 0.64, 0.96, 1.4, 0.02, 0, 0.06, 0.3, 0, 0, 1, 0, 0.5, 0.42, 0.8, 0],
};

/** The hour's light, as shaders/lib/daylight.glsl reads it. */
export class Daylight {
  hour: Hour = 'noon';

  apply(uniforms: Uniforms, axes: Axes, night: boolean): void {
    const light = [...LIGHTS[night ? 'noon' : this.hour]];
    const across = -(light[14] ?? 0);
    const [x, y] = [fieldX(axes, across, 0.3), fieldY(axes, across, 0.3)];
    light.splice(12, 2, x / Math.hypot(x, y), y / Math.hypot(x, y));
    uniforms.setHour(light);
  }
}
