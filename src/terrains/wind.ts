import { seededRandom } from '../core/random';

/** One wind moves the grass and the flags, and is the one that is heard. */
export interface Wind {
  /** From a breath, 0.35, to a stiff breeze, 1. */
  strength: number;
  /** Where it blows to, in radians from the field's x axis. */
  angle: number;
}

export function windOf(sceneSeed: number): Wind {
  const random = seededRandom(sceneSeed);
  return { strength: 0.35 + 0.65 * random(), angle: -Math.PI / 4 + (random() - 0.5) * 1.6 };
}

/** How hard it blows, 0 to `strength`, at a time on the page's clock (`performance.now()` in seconds). */
export function gustAt(wind: Wind, seconds: number): number {
  const swell = 0.6 * Math.sin(seconds * 0.83) + 0.4 * Math.sin(seconds * 0.31 + 1.7);
  return wind.strength * (0.6 + 0.4 * swell);
}
