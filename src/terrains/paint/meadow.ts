import type { Sprite } from '../terrain';
import { along, at, between, fill, haze, linear, oneOf, oval, radial, stroke, TURN, times } from './pen';
import { blossom, type Tones } from './plants';

// What grows on healed ground.

const CONTACT = '#14301840';

/** A low patch of three-leaved plants. */
export const clover = (tones: Tones): Sprite => ({
  width: 20,
  above: 7,
  below: 7,
  later: true,
  paint(pen, random) {
    times(5, (share, step) => {
      const [x, y] = [Math.cos(step * 2.4) * 5.6, share * 6.4 - 3.2];
      const turn = random() * TURN;
      for (const [drop, shade] of [
        [0.7, 0],
        [0, between(random, 0.5, 1)],
      ] as const) {
        times(3, (_, leaf) => {
          const angle = turn + (leaf * TURN) / 3;
          oval(
            pen,
            x + Math.cos(angle) * 1.7,
            y + drop + Math.sin(angle) * 1.2,
            1.65,
            1.25,
            along(tones, shade),
          );
        });
      }
    });
  },
});

/** A few dots of colour: small flowers, berries or sparks of frost. */
export const specks = (colors: readonly string[], size = 1.1): Sprite => ({
  width: 18,
  above: 6,
  below: 6,
  later: true,
  paint(pen, random) {
    times(4, (share) => {
      const [x, y] = [share * 12 - 6, between(random, -3.6, 3.6)];
      oval(pen, x + 0.2, y + 0.7, size, size * 0.8, CONTACT);
      oval(pen, x, y, size, size * 0.85, oneOf(random, colors));
    });
  },
});

/** Broad leaves round a few large flowers. With `spikes` the flowers stand in columns, like lupins. */
export const posy = (leaves: Tones, petals: Tones, heart: string, spikes = false): Sprite => ({
  width: 24,
  above: 19,
  below: 3.5,
  sway: 0.2,
  later: true,
  paint(pen, random) {
    haze(pen, 1, 0.3, 10, 3.2, CONTACT);
    times(6, (share) => {
      const leaf = () => fill(pen, 'M0 0Q-3-5 0-9 3-5 0 0', linear(pen, 0, 0, 0, -9, leaves));
      at(pen, 0, 1, between(random, 0.8, 1.05), leaf, share * 2.6 - 1.3);
    });
    for (const [x, y] of [
      [0.5, -14.5],
      [-5.8, -10],
      [5.8, -8.4],
    ] as const) {
      stroke(pen, `M${x * 0.2} 0Q${x * 0.4} ${y * 0.6} ${x} ${y}`, along(leaves, 0.2), 0.9);
      if (spikes) {
        times(8, (share, step) => {
          const [aside, size] = [(step % 2 ? 1 : -1) * (1.1 - share), 1.8 - share * 0.7];
          oval(
            pen,
            x * (0.8 + share * 0.25) + aside,
            y + 4 - share * 7,
            size,
            size * 0.8,
            along(petals, share),
          );
        });
        continue;
      }
      at(pen, x + 0.2, y + 0.5, 1, () => blossom(pen, 3.8, along(petals, 0), heart));
      at(pen, x, y, 1, () => blossom(pen, 3.4, along(petals, 1), heart));
    }
  },
});

/** One pumpkin on its vine. */
export const pumpkin = (skin: Tones, vine: Tones, size: number): Sprite => ({
  width: 27,
  above: 21,
  below: 4.5,
  later: true,
  paint(pen) {
    haze(pen, 1.5, 0.6, 11, 3.6, '#4a200c66');
    stroke(pen, 'M-11 1Q-8-4-4 0T11-1', along(vine, 0), 0.8);
    for (const x of [-9, 9]) oval(pen, x, -0.5, 3.6, 2.3, linear(pen, x, 2, x, -3, vine), x * 0.04);
    at(pen, 0, 1.5, size, () => {
      for (const x of [4.4, -4.4, 2, -2]) {
        oval(pen, x, -5.6, 3.9, 6 - Math.abs(x) * 0.16, radial(pen, x - 1.3, -8, 8, [...skin].reverse()));
      }
      stroke(pen, 'M0-10.6Q0-13.4 1.8-14', along(vine, 0), 1.6);
    });
  },
});

/** A bound sheaf of corn. */
export const sheaf = (straw: Tones): Sprite => ({
  width: 20,
  above: 21,
  below: 3.5,
  sway: 0.05,
  later: true,
  paint(pen, random) {
    haze(pen, 1.5, 0.4, 8.5, 3, '#4a200c66');
    times(11, (share) => {
      const [side, top] = [1 - share * 2, -between(random, 15, 18)];
      stroke(pen, `M${side * 4.6} 0.6Q${-side * 0.8} -8 ${side * 5} ${top}`, along(straw, share * 0.8), 1.2);
      oval(pen, side * 5.4, top, 1.1, 2.3, along(straw, 0.3 + share * 0.6), side * 0.5);
    });
    stroke(pen, 'M-2.2-8H2.2', '#a02c18', 1.6);
  },
});

/** A crust of lichen: small scales, paler towards its rim. */
export const lichen = (tones: Tones): Sprite => ({
  width: 28,
  above: 9,
  below: 9,
  later: true,
  paint(pen, random) {
    const scales = Array.from({ length: 40 }, (_, step) => {
      const reach = Math.sqrt(step / 40) * between(random, 0.75, 1.1);
      return [Math.cos(step * 2.4) * reach * 10.4, Math.sin(step * 2.4) * reach * 6, reach] as const;
    });
    for (const [x, y, reach] of scales)
      oval(pen, x + 0.2, y + 0.6, 2.5 - reach, 1.7 - reach * 0.6, along(tones, 0));
    for (const [x, y, reach] of scales) {
      oval(pen, x, y, 2.3 - reach, 1.5 - reach * 0.6, along(tones, 0.3 + reach * 0.4 + random() * 0.3));
    }
  },
});

/** Bulbs on stalks. */
export const bulbs = (stalk: string, tones: Tones, glows = false): Sprite => ({
  width: 22,
  above: 20,
  below: 3,
  sway: 0.1,
  glows,
  later: true,
  paint(pen) {
    haze(pen, 1, 0, 8, 2.8, glows ? `${along(tones, 0.5).slice(0, 7)}66` : CONTACT);
    for (const [x, y, size] of [
      [0.5, -14, 3.1],
      [-5, -8.5, 2.5],
      [5.2, -6.5, 2.1],
    ] as const) {
      stroke(pen, `M${x * 0.3} 0Q${x * 0.3} ${y * 0.6} ${x} ${y}`, stalk, 1.1);
      if (glows) haze(pen, x, y, size * 1.9, size * 1.9, `${along(tones, 0.3).slice(0, 7)}aa`);
      oval(pen, x, y, size, size, radial(pen, x - 0.8, y - 0.9, size * 1.4, [...tones].reverse()));
    }
  },
});

/** A line of prints in snow: boots, or with `paws` a hare's. */
export const prints = (dent: string, rim: string, paws = false): Sprite => ({
  width: 64,
  above: 9,
  below: 9,
  later: true,
  paint(pen) {
    times(paws ? 4 : 7, (share, step) => {
      const [x, y] = [share * 50 - 25, Math.sin(share * 4) * 2.5];
      const dents: [number, number, number][] = paws
        ? [
            [2, -1.8, 1.9],
            [2, 1.8, 1.9],
            [-2, 0.3, 1],
            [-4.6, -0.3, 1],
          ]
        : [
            [0.8, step % 2 ? 2.2 : -2.2, 2.3],
            [-2.6, step % 2 ? 2.2 : -2.2, 1.3],
          ];
      for (const [dx, dy, size] of dents) {
        oval(pen, x + dx + 0.2, y + dy + 0.7, size + 0.4, size * 0.5 + 0.5, rim);
        oval(pen, x + dx, y + dy, size, size * 0.45 + 0.4, dent);
      }
    });
  },
});

/** A young spruce with snow on it. */
export const sapling = (needles: Tones): Sprite => ({
  width: 22,
  above: 24,
  below: 4,
  sway: 0.04,
  later: true,
  paint(pen) {
    oval(pen, 0, 0.6, 8.5, 3, linear(pen, 3, 3, -2, -2, ['#a4b8ec', '#f4f8ff']));
    times(3, (share) => {
      at(pen, 0, -1.5 - share * 12.5, 1 - share * 0.42, () => {
        fill(pen, 'M0-12Q3-4 9 0 0 3.4-9 0-3-4 0-12', linear(pen, 7, 2, -6, -6, needles));
        fill(pen, 'M0-13Q2-7 5.6-3.6 2-5 0-3-3-5-6.4-3-2-7 0-13', '#f4f8ff');
      });
    });
  },
});
