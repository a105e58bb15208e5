import type { Weather } from '../horizon';
import type { Sprite } from '../terrain';
import { mote } from './gear';
import { along, at, between, fill, haze, linear, oval, radial, stroke, TURN, times } from './pen';

const round = (radius: number, paint: Sprite['paint'], glows = false): Sprite => ({
  width: radius * 2,
  above: radius,
  below: radius,
  glows,
  paint,
});

const billow: Sprite['paint'] = (pen, random) => {
  times(9, (share, step) => {
    const [x, y] = [Math.cos(step * 2.4) * 8 * (1 - share), Math.sin(step * 2.4) * 7 * (1 - share)];
    const size = between(random, 6.5, 8);
    oval(
      pen,
      x,
      y,
      size,
      size,
      radial(pen, x - 1.5, y - 2, size + 1, ['#ffffff', '#f6f6f6', '#dededeee', '#bcbcbcaa', '#b0b0b000']),
    );
  });
};

/** What every terrain has. Particles are white, and are tinted as they fly. */
export const COMMON = {
  puff: { ...round(16, billow), later: true },
  flame: { ...round(16, billow, true), later: true },
  glare: round(16, (pen) => haze(pen, 0, 0, 16, 16, '#ffffff'), true),
  spark: {
    ...round(
      3,
      (pen) => {
        haze(pen, 0, 0, 10, 3, '#ffffff');
        oval(pen, 2, 0, 5, 1.1, '#ffffff');
      },
      true,
    ),
    width: 20,
  },
  star: round(
    8,
    (pen) => {
      haze(pen, 0, 0, 6, 6, '#ffffffaa');
      fill(pen, 'M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8', '#ffffff');
    },
    true,
  ),
  shock: round(
    24,
    (pen) => {
      const colors = [0, 0, 0, 0, 0, 0.06, 0.2, 0.55, 1, 0].map((alpha) => `rgba(255,255,255,${alpha})`);
      oval(pen, 0, 0, 24, 24, radial(pen, 0, 0, 24, colors));
    },
    true,
  ),
  shadow: round(12, (pen) => haze(pen, 0, 0, 12, 12, '#ffffff')),
  firefly: mote('#ffe040', true),
  halo: round(26, (pen) => haze(pen, 0, 0, 26, 26, '#ffa83c55'), true),
  scorch: {
    later: true,
    width: 90,
    above: 26,
    below: 28,
    paint: (pen) => {
      haze(pen, 0, 2, 45, 26, '#140c08');
      haze(pen, 0, 2, 45, 26, '#140c08aa');
    },
  },
  crater: {
    later: true,
    width: 132,
    above: 38,
    below: 38,
    paint(pen, random) {
      const cinders = ['#1a1210', '#3c2c24', '#6e5644'];
      haze(pen, 0, 0, 66, 38, '#140c08ee');
      times(16, (_, step) => {
        const [dx, dy] = [Math.cos(step * 2.4), Math.sin(step * 2.4) * 0.57];
        const reach = between(random, 48, 64);
        fill(pen, `M${dy * 14} ${-dx * 5}L${dx * reach} ${dy * reach} ${-dy * 14} ${dx * 5}`, '#1a121055');
      });
      oval(pen, 0, -1, 38, 22, linear(pen, 20, 20, -20, -20, cinders));
      oval(pen, 0, 0, 31, 17, linear(pen, -16, -14, 20, 18, ['#050303', '#150c0a', '#4a3226']));
      haze(pen, 0, 3, 22, 11, '#ff5a14cc');
      haze(pen, 0, 3, 9, 5, '#ffd25a');
      times(30, (share) => {
        const [reach, size] = [between(random, 33, 41), between(random, 1.6, 4)];
        oval(
          pen,
          Math.cos(share * TURN) * reach,
          Math.sin(share * TURN) * reach * 0.57,
          size,
          size * 0.7,
          along(cinders, random()),
        );
      });
      times(9, () => oval(pen, between(random, -18, 18), between(random, -4, 10), 1.3, 0.9, '#ffb347'));
    },
  },
  lantern: {
    width: 18,
    above: 27,
    below: 4,
    glows: true,
    paint(pen) {
      haze(pen, 0, 0, 9, 4, '#2a140888');
      at(pen, 0, -11, 1, () => {
        stroke(pen, 'M-3-10C-4-16 4-16 3-10', '#3a2a20', 1.1);
        fill(pen, 'M-4.5-7H4.5L5.5 8H-5.5Z', radial(pen, 0, 1, 9, ['#ffffff', '#ffe38a', '#ff9d2e']));
        stroke(pen, 'M-4.5-7-5.5 8M4.5-7 5.5 8', '#3a2a20', 1.1);
        fill(pen, 'M-6.5-6-2.5-11H2.5L6.5-6ZM-6.5 8H6.5V11H-6.5Z', '#4a3424');
      });
    },
  },
} satisfies Record<string, Sprite>;

export const FIREFLIES: Weather = {
  sprites: [COMMON.firefly],
  count: 34,
  fall: -0.006,
  drift: 0.008,
  spin: 0,
  size: 24,
};
