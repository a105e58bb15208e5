import type { Sprite } from '../terrain';
import { along, at, between, fill, haze, linear, oval, stroke, times } from './pen';
import type { Tones } from './plants';

// What stands in, floats on and swims across an opening. Swimmers face right.

const RIPPLE = '#ffffff77';

/** Reeds with their heads. */
export const reeds = (tones: Tones, head: string): Sprite => ({
  width: 24,
  above: 29,
  below: 3.5,
  sway: 0.16,
  later: true,
  paint(pen, random) {
    haze(pen, 0.5, 0.4, 9, 3, '#08283055');
    times(9, (_, step) => {
      const side = ((step * 0.618) % 1) * 2 - 1;
      const [x, tip, top] = [side * 4, side * 10, -between(random, 14, 23) * (1 - 0.3 * side * side)];
      const foot = between(random, -0.8, 2);
      const path = `M${x - 0.4} ${foot}Q${x - 1.2} ${top * 0.6} ${tip} ${top}Q${x + 1.8} ${top * 0.5} ${x + 0.4} ${foot}`;
      fill(pen, path, linear(pen, 0, 0, 0, top, tones));
    });
    for (const [x, y] of [
      [-3.4, -19],
      [1.2, -24],
      [5, -16],
    ] as const) {
      stroke(pen, `M${x * 0.4} 0L${x * 1.1} ${y - 4}`, along(tones, 0.3), 0.7);
      stroke(pen, `M${x * 0.92} ${y + 3}L${x} ${y - 1.4}`, head, 2.3);
    }
  },
});

/** Lily pads, with a flower if it has `petals`. */
export const lilies = (pad: Tones, petals?: Tones): Sprite => ({
  width: 34,
  above: 11,
  below: 10,
  sway: 0.1,
  later: true,
  paint(pen) {
    for (const [x, y, size] of [
      [9, -3, 0.7],
      [-6, -1, 1.1],
      [5, 4.6, 0.55],
    ] as const) {
      at(pen, x, y, size, () => {
        oval(pen, 0.6, 1.8, 8, 4.6, '#06304844');
        fill(pen, 'M0 0 7.4 1.8A8 4.6 0 1 0 4.6 3.8Z', linear(pen, 4, 5, -4, -4, pad));
        stroke(pen, 'M0 0-6-1M0 0-2-3.4M0 0 4.6-2.6M0 0-3 3', `${along(pad, 1).slice(0, 7)}88`, 0.5);
      });
    }
    if (!petals) return;
    for (const turn of [-1.3, 1.3, -0.7, 0.7, 0]) {
      at(
        pen,
        -6,
        -1,
        1,
        () => fill(pen, 'M0 0Q-3.2-4 0-7.4 3.2-4 0 0', linear(pen, 0, 0, 0, -7, petals)),
        turn,
      );
    }
    oval(pen, -6, -2, 1.6, 1.1, '#ffd23c');
  },
});

/** A few of a flat thing, such as a leaf, adrift. */
export const afloat = (sprite: Sprite): Sprite => ({
  width: 40,
  above: 10,
  below: 10,
  sway: 0.3,
  later: true,
  paint(pen, random) {
    pen.scale(1, 0.66);
    times(3, (share, step) => {
      const paint = () => sprite.paint(pen, random);
      at(pen, share * 24 - 12, step % 2 ? 5 : -5, between(random, 0.8, 1.15), paint, random() * 6);
    });
  },
});

const WAKE = 'M-19-3.4Q-10-4.4-7-2.4M-20 4.6Q0 6 10.5 1.4';

/** A duck, with a duckling behind it if that has a colour. */
export const duck = (body: Tones, head: string, bill: string, duckling?: string): Sprite => ({
  width: 46,
  above: 19,
  below: 7,
  later: true,
  paint(pen) {
    const paintBird = (plumage: Tones, crown: string) => {
      oval(pen, 0, 1.4, 10, 3, '#06304855');
      fill(pen, 'M-11-8Q-7-5.4-2-7 7-9 8.6-3 9 2.4 0 2.4-9 2.6-11-8', linear(pen, 0, 3, -1, -7, plumage));
      fill(pen, 'M-7-4.4Q0-7 3-3.6 0 1-7-4.4', along(plumage, 0.25));
      fill(pen, 'M8-13.2 13.6-11.4 8-10Z', bill);
      stroke(pen, 'M5-6 5.4-11', crown, 3.8);
      oval(pen, 5.6, -12.4, 3.7, 3.5, crown);
      oval(pen, 6.8, -13, 0.75, 0.75, '#181010');
    };
    stroke(pen, WAKE, RIPPLE, 0.9);
    at(pen, 3, 0, 1, () => paintBird(body, head));
    if (duckling) at(pen, -15.5, 1.6, 0.48, () => paintBird(['#d09c20', duckling], duckling));
  },
});

export const FLAMINGO: Sprite = {
  width: 30,
  above: 34,
  below: 4,
  later: true,
  paint(pen) {
    stroke(pen, 'M-7 0A7 2.6 0 1 0-7-.1', RIPPLE, 0.8);
    stroke(pen, 'M0 0-1-13M-1-13 3.4-8-1-6', '#b83c58', 1);
    fill(
      pen,
      'M-11-13Q-8-22 0-21 6-20 5-15 2-10-11-13',
      linear(pen, 0, -11, -2, -21, ['#e85c84', '#ffc4cc']),
    );
    stroke(pen, 'M3.6-17C11-20 0-27 4.6-30.4Q7.4-32 8.4-29', '#ff9cb0', 2.3);
    stroke(pen, 'M8.8-29 9.4-26.4', '#281820', 1.5);
  },
};

export const skater = (coat: string, scarf: string): Sprite => ({
  width: 36,
  above: 31,
  below: 4,
  later: true,
  paint(pen) {
    haze(pen, 0, 0.4, 10, 3, '#0c306055');
    stroke(pen, 'M-17 1.6Q-8 3 0 .4', RIPPLE, 0.8);
    stroke(pen, 'M1.4-1 1-10-9-7.6', '#242c48', 2.8);
    stroke(pen, 'M-.6 .4H5M-11.4-9.4-10.6-4.6', '#ffffff', 1);
    stroke(pen, 'M1-11.4 4-17.4', coat, 7);
    stroke(pen, 'M4-17 11.4-14.4M3-17.4-5-17', coat, 2.4);
    stroke(pen, 'M7-20.4Q0-21-3-23.4T-9-23', scarf, 2);
    oval(pen, 6.2, -23.6, 3.2, 3.2, '#ffd4b4');
    fill(pen, 'M2.6-23.6A3.6 3.9 0 0 1 9.6-25Z', scarf);
    oval(pen, 4.6, -28.6, 1.5, 1.5, '#ffffff');
  },
});

/** A small machine that keeps the glass clean. */
export const SWEEPER: Sprite = {
  width: 26,
  above: 20,
  below: 4,
  later: true,
  paint(pen) {
    haze(pen, 1, 0.6, 12, 3.2, '#06203866');
    stroke(pen, 'M-5-8V-16', '#384058', 0.9);
    oval(pen, -5, -16.6, 1.6, 1.6, '#ff7038');
    fill(pen, 'M-9-2V-7Q-9-10-5-10H3Q8-10 9.4-2Z', linear(pen, 0, -1, -2, -10, ['#a8b0c8', '#ffffff']));
    stroke(pen, 'M2-7H5.4', '#1888d8', 2.4);
    for (const x of [-6, 0, 6]) oval(pen, x, -1, 2.3, 2.3, '#282c40');
  },
};

/** A duck drawn in lines of light. */
export const wireDuck = (color: string): Sprite => ({
  width: 34,
  above: 20,
  below: 6,
  glows: true,
  later: true,
  paint(pen) {
    const path = 'M-12-9-4-6H2L1-12 4-16 8-15 9-13 13-11.4 8-10 7-7 10-3 6 2H-7ZM-7-3.4-2-.6 3-3.4';
    fill(pen, path, '#0a0620');
    stroke(pen, path, `${color}44`, 4.4);
    stroke(pen, path, color, 1.4);
  },
});
