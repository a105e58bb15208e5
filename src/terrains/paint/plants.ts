import { clamp } from '../../core/clamp';
import type { Random } from '../../core/random';
import type { Pen, Sprite } from '../terrain';
import { along, at, between, fill, haze, linear, oneOf, oval, radial, stroke, TURN, times } from './pen';

/** Colours from the deepest shade to the brightest light. */
export type Tones = readonly string[];

export const SHADOW = '#0c142866';

function blade(pen: Pen, x: number, lean: number, height: number, width: number, tones: Tones): void {
  const path = `M${x - width} 0Q${x - width + lean * 0.15} ${-height * 0.65} ${x + lean} ${-height}Q${x + width + lean * 0.25} ${-height * 0.55} ${x + width} 0Z`;
  fill(pen, path, linear(pen, 0, 0, 0, -height, tones));
}

/** A fan of blades, from root to tip in `tones`. With a negative height it hangs. */
export function tuft(tones: Tones, height: number, blades = 7): Sprite {
  const size = Math.abs(height);
  return {
    width: size * 1.5,
    above: Math.max(0, height) + 0.5,
    below: Math.max(0, -height) + 0.5,
    sway: 0.22,
    paint(pen, random) {
      times(blades, (_, step) => {
        const side = ((step * 0.618) % 1) * 2 - 1;
        const tall = height * between(random, 0.72, 1) * (1 - 0.3 * side * side);
        blade(pen, side * size * 0.24, side * size * 0.42 + between(random, -0.6, 0.6), tall, 0.85, tones);
      });
    },
  };
}

export function blossom(pen: Pen, radius: number, petal: string, heart: string): void {
  times(6, (_, step) => {
    const angle = (step * TURN) / 6;
    oval(
      pen,
      Math.cos(angle) * radius * 0.6,
      Math.sin(angle) * radius * 0.45,
      radius * 0.46,
      radius * 0.38,
      petal,
    );
  });
  oval(pen, 0, 0, radius * 0.34, radius * 0.3, heart);
}

/** A few flowers on stems, in a tuft of leaves. */
export const flowers = (leaves: Tones, petal: string, heart: string): Sprite => ({
  width: 20,
  above: 16,
  below: 2,
  sway: 0.22,
  paint(pen, random) {
    haze(pen, 1, 0, 7, 2, SHADOW);
    times(5, (share) => blade(pen, share * 6 - 3, share * 9 - 4.5, between(random, 5, 8), 0.8, leaves));
    times(3, (share, step) => {
      const [x, y] = [share * 11 - 5.5, step === 1 ? -12.5 : -between(random, 7, 10)];
      stroke(pen, `M${x * 0.3} 0Q${x * 0.4} ${y * 0.6} ${x} ${y}`, along(leaves, 0.6), 0.7);
      at(pen, x, y, 1, () => blossom(pen, between(random, 2.2, 2.9), petal, heart));
    });
  },
});

/** A ball of leaves, dabbed from shade to light with the sun on the upper left. */
function foliage(
  pen: Pen,
  random: Random,
  x: number,
  y: number,
  radius: number,
  tones: Tones,
  lift = 0,
): void {
  const body = [along(tones, 0.6 + lift), along(tones, 0.35 + lift), along(tones, 0.05)];
  oval(
    pen,
    x,
    y,
    radius * 0.93,
    radius * 0.83,
    radial(pen, x - radius * 0.35, y - radius * 0.45, radius * 1.5, body),
  );
  const shades = Array.from({ length: 12 }, (_, step) => along(tones, step / 11));
  times(Math.round(radius * 3.6), () => {
    const angle = random() * TURN;
    const reach = Math.sqrt(random()) * 0.95;
    const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const light = 0.45 + lift - dx * 0.24 - dy * 0.4 + between(random, -0.1, 0.12);
    const size = between(random, 2.2, 3.8);
    const shade = shades[clamp(Math.round(light * 11), 0, 11)] ?? '';
    oval(pen, x + dx * radius, y + dy * radius * 0.88, size, size * 0.62, shade, angle * 0.3 + random());
  });
}

function trunk(pen: Pen, height: number, width: number, bark: Tones): void {
  const path = `M${-width * 1.7} 1Q${-width * 0.8} -4 ${-width * 0.8} ${-height * 0.4}L${-width * 0.4} ${-height}H${width * 0.4}L${width * 0.8} ${-height * 0.4}Q${width * 0.8} -4 ${width * 1.7} 1Q0 5 ${-width * 1.7} 1`;
  const boughs = `M0 ${-height * 0.42}Q-8 ${-height * 0.55} -18 ${-height * 0.78}M0 ${-height * 0.5}Q10 ${-height * 0.6} 17 ${-height * 0.85}`;
  stroke(pen, boughs, along(bark, 0.3), width * 0.7);
  fill(pen, path, linear(pen, width, 0, -width, 0, bark));
}

/** A broadleaf tree. `slender` trees are birches: narrow, with marked bark. */
export const tree = (leaves: Tones, bark: Tones, slender = false, fruit?: string): Sprite => ({
  width: slender ? 84 : 124,
  above: 150,
  below: 10,
  sway: 0.022,
  paint(pen, random) {
    const spread = slender ? 19 : 35;
    haze(pen, 8, 0, spread + 12, 10, SHADOW);
    trunk(pen, 84, slender ? 3.4 : 5.5, bark);
    if (slender)
      times(6, (share) => oval(pen, between(random, -1.5, 1.5), -6 - share * 42, 1.8, 0.7, '#33302e'));
    const rows = [
      [-126, 0],
      [-112, 0.62],
      [-90, 1],
      [-68, 0.8],
      [-104, 0],
      [-80, 0.25],
    ] as const;
    for (const [y, reach] of rows) {
      for (const side of reach > 0.3 ? [1, -1] : [-1]) {
        const x = side * reach * spread + between(random, -3, 3);
        const lift = -x / 260 - (y + 96) / 260;
        foliage(
          pen,
          random,
          x,
          y + between(random, -3, 3),
          between(random, 19, 23) - (slender ? 4 : 0),
          leaves,
          lift,
        );
      }
    }
    if (!fruit) return;
    times(11, () => {
      const [x, y] = [between(random, -40, 40), between(random, -118, -62)];
      oval(pen, x, y, 2.7, 2.7, radial(pen, x - 1, y - 1, 4, ['#ffd9b0', fruit, fruit]));
    });
  },
});

export const bush = (leaves: Tones, petals: readonly string[] = []): Sprite => ({
  width: 58,
  above: 36,
  below: 7,
  sway: 0.03,
  paint(pen, random) {
    haze(pen, 2, 0, 27, 7, SHADOW);
    for (const [x, y, radius] of [
      [2, -19, 15],
      [13, -9, 12],
      [-13, -9, 12],
      [0, -7, 11],
    ] as const) {
      foliage(pen, random, x, y, radius, leaves, -x / 120);
    }
    if (petals.length === 0) return;
    times(12, () => {
      at(pen, between(random, -18, 18), between(random, -24, -4), 1, () =>
        blossom(pen, 2.3, oneOf(random, petals), '#ffd84a'),
      );
    });
  },
});

/** A spruce, tier on tier, with snow on its boughs if `snow` has tones. */
export const fir = (needles: Tones, snow?: Tones): Sprite => ({
  width: 92,
  above: 156,
  below: 9,
  sway: 0.014,
  paint(pen, random) {
    haze(pen, 6, 0, 38, 9, snow ? '#3a5a9a55' : SHADOW);
    stroke(pen, 'M0 0V-30', '#4a3226', 7);
    times(6, (share) => {
      const [y, reach] = [-20 - share * 104, 42 - share * 29];
      const tier = (scale: number, depth: number) => {
        let path = `M0 ${y - 31}Q${reach * 0.3 * scale} ${y - 12} ${reach * scale} ${y - depth}`;
        times(5, (across) => {
          const x = reach * scale * (0.6 - across * 1.6);
          const sag = y - depth + 7 * (1 - (x / reach) ** 2) * Math.min(1, 1.2 - across);
          path += `Q${x + reach * 0.2} ${sag + (depth ? 7 : -7) + between(random, -2, 2)} ${x} ${sag}`;
        });
        return `${path}Q${-reach * 0.3 * scale} ${y - 12} 0 ${y - 31}`;
      };
      fill(pen, tier(1, 0), linear(pen, reach * 0.7, y + 8, -reach * 0.6, y - 20, needles));
      if (snow) fill(pen, tier(0.8, 8), linear(pen, reach * 0.7, y, -reach * 0.3, y - 16, snow));
    });
  },
});

export const leaf = (tones: Tones): Sprite => ({
  width: 13,
  above: 6.5,
  below: 6.5,
  paint(pen) {
    const path = 'M0-6 1.6-2.8 4-3.8 3.4-.8 6 0 3 2.4 3.2 3.8 0 3.2-3.2 3.8-3 2.4-6 0-3.4-.8-4-3.8-1.6-2.8Z';
    fill(pen, path, linear(pen, 4, 4, -3, -4, tones));
    stroke(pen, 'M0 6V-4M0 2.5 3.5 0M0 2.5-3.5 0', along(tones, 0), 0.45);
  },
});

export const mushroom = (cap: Tones): Sprite => ({
  width: 18,
  above: 13,
  below: 3,
  paint(pen) {
    haze(pen, 1, 0, 8, 2.6, SHADOW);
    for (const [x, scale] of [
      [-2, 1],
      [4.5, 0.6],
    ] as const) {
      at(pen, x, 0.5, scale, () => {
        stroke(pen, 'M0-1V-6', '#f6ead0', 3);
        fill(pen, 'M-6-5C-6-14 6-14 6-5Q0-3.5-6-5', linear(pen, 4, -4, -3, -11, cap));
        for (const [dx, dy] of [
          [-3, -7],
          [0.5, -9.5],
          [3, -6.8],
        ] as const)
          oval(pen, dx, dy, 0.9, 0.7, '#fff6e0');
      });
    }
  },
});

/** Roots, for the block's side. */
export const root = (color: string): Sprite => ({
  width: 30,
  above: 1,
  below: 44,
  paint(pen, random) {
    const grow = (x: number, y: number, angle: number, width: number) => {
      if (width < 0.35) return;
      const [toX, toY] = [x + Math.sin(angle) * 5, y + Math.cos(angle) * 5];
      stroke(pen, `M${x} ${y}L${toX} ${toY}`, color, width);
      grow(toX, toY, angle * 0.5 + between(random, -0.5, 0.5), width * 0.8);
      if (random() < 0.4) grow(toX, toY, between(random, -1.3, 1.3), width * 0.5);
    };
    grow(0, 0, 0, 2);
  },
});
