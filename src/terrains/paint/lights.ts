import type { Random } from '../../core/random';
import type { Pen, Sprite } from '../terrain';
import { shine } from './outpost';
import { between, faded, fill, haze, linear, oneOf, stroke, TURN, times } from './pen';

const ring = (y: number, radius: number) =>
  `M${-radius} ${y}a${radius} ${radius * 0.55} 0 1 0 ${radius * 2} 0a${radius} ${radius * 0.55} 0 1 0 ${-radius * 2} 0`;

/** The anti-tank mine as a wireframe. */
export const wireMine = (color: string, core: string): Sprite => ({
  width: 62,
  above: 24,
  below: 21,
  glows: true,
  paint(pen) {
    let ribs = '';
    times(10, (_, step) => {
      const [dx, dy] = [Math.cos((step * TURN) / 10), Math.sin((step * TURN) / 10) * 0.55];
      ribs += `M${dx * 11} ${dy * 11 - 9}L${dx * 24} ${dy * 24 - 5}v8`;
    });
    fill(pen, ring(3, 24) + ring(-5, 24), '#061028dd');
    stroke(pen, ribs, color, 0.9);
    shine(pen, ring(3, 24) + ring(-5, 24) + ring(-9, 11), color, 1.2);
    shine(pen, ring(-11, 3.5), core, 2);
  },
});

/** A dark solid with lit edges: `outline` is its silhouette, and `inner` the edges across it. */
export const solid = (
  outline: string,
  inner: string,
  color: string,
  width: number,
  height: number,
): Sprite => ({
  width,
  above: height + 5,
  below: 14,
  glows: true,
  paint(pen) {
    haze(pen, 0, 0, width / 2, 13, faded(color, 0.4));
    fill(pen, outline, linear(pen, 0, -height, 0, 0, ['#34146c', '#0c0624']));
    shine(pen, outline + inner, color, 1.4);
  },
});

export const chip = (color: string): Sprite => ({
  width: 11,
  above: 5.5,
  below: 5.5,
  glows: true,
  paint: (pen) => shine(pen, 'M-2.5-2.5h5v5h-5Z', color, 1.2),
});

/** A moth of light, seen from above. */
export const lightMoth = (color: string): Sprite => ({
  width: 28,
  above: 11,
  below: 11,
  glows: true,
  paint: (pen) => shine(pen, 'M0 0 11-8 8 1 0 0 6 8 0 3-6 8 0 0-8 1-11-8Z', color, 1.1),
});

/** Towers with lit windows, in two ranks, tallest in the middle. They stand at y = 0, `reach` to either side. */
export function skyline(pen: Pen, random: Random, reach: number, colors: readonly string[]): void {
  for (const walls of [
    ['#2c1c74', '#7428a0'],
    ['#0e0830', '#34126c'],
  ]) {
    for (let x = -reach; x < reach - 26; x += between(random, 14, 24)) {
      const width = between(random, 14, 25);
      const tall = 34 + between(random, 70, 145) * Math.cos((x / reach) * 1.45);
      const color = oneOf(random, colors);
      fill(pen, `M${x} 0v${-tall}h${width}v${tall}`, linear(pen, 0, -tall, 0, 0, walls));
      shine(pen, `M${x} ${random() < 0.4 ? 0 : -tall}V${-tall}h${width}`, color, 1);
      if (random() < 0.35) shine(pen, `M${x + width / 2} ${-tall}v-14`, color, 0.7);
      for (let y = 7 - tall; y < -4; y += 6)
        fill(pen, `M${x + 3} ${y}h${(width - 6) * random()}v1.8H${x + 3}`, faded(color, random() * 0.9));
    }
  }
}
