import type { Pen, Sprite } from '../terrain';
import { along, at, between, faded, fill, haze, inside, linear, oval, radial, stroke, times } from './pen';
import { SHADOW, type Tones } from './plants';

const HULL = ['#6c6480', '#c8c0cc', '#fff8f4'];
const BEACON = '#6cf0ff';

export const DOME: Sprite = {
  width: 96,
  above: 72,
  below: 14,
  paint(pen) {
    const shell = 'M-38-8C-38-60 38-60 38-8Q0 10-38-8';
    haze(pen, 4, 0, 44, 13, SHADOW);
    stroke(pen, 'M14-42V-66', '#c8c0cc', 1.4);
    haze(pen, 14, -66, 5, 5, '#ff5040');
    fill(pen, 'M-40-10V-1Q0 20 40-1V-10', linear(pen, 40, 0, -30, 0, HULL));
    fill(pen, shell, radial(pen, -14, -34, 60, ['#e8ffff', '#58b8c8', '#244c74']));
    inside(pen, shell, () => {
      times(7, (share) => oval(pen, share * 56 - 28, -6 - 5 * Math.sin(share * 9), 8, 11, '#48c070aa'));
      stroke(
        pen,
        'M0-47Q-30-36-26 0M0-47Q-12-30-9 4M0-47Q12-30 9 4M0-47Q30-36 26 0M-38-22Q0-4 38-22M-30-37Q0-24 30-37',
        '#fff8f4',
        1.3,
      );
    });
    times(5, (share) => oval(pen, share * 56 - 28, 1 + 4 * Math.sin(share * Math.PI), 2.6, 1.4, '#ffd76a'));
  },
};

export const DISH: Sprite = {
  width: 70,
  above: 112,
  below: 8,
  paint(pen) {
    haze(pen, 4, 0, 24, 7, SHADOW);
    stroke(pen, 'M-12 0-2-72H2L12 0M-12 0 9-20-7-38 5-54-3-66M12 0-9-20 7-38-5-54', '#d0c4c8', 1.7);
    at(
      pen,
      -2,
      -82,
      1,
      () => {
        fill(pen, 'M-28 0Q0 30 28 0', along(HULL, 0.2));
        oval(pen, 0, 0, 28, 11, linear(pen, -28, 0, 24, 0, HULL));
        stroke(pen, 'M-18 2 0-21 18 2', '#8c8498', 1.1);
        haze(pen, 0, -21, 5, 5, BEACON);
      },
      -0.55,
    );
  },
};

export const ROCKET: Sprite = {
  width: 60,
  above: 150,
  below: 9,
  paint(pen) {
    const hull = 'M-12-16C-19-60-16-112 0-146 16-112 19-60 12-16Z';
    haze(pen, 4, 0, 26, 8, SHADOW);
    fill(
      pen,
      'M-13-52Q-28-30-25 1L-11-18H11L25 1Q28-30 13-52',
      linear(pen, 24, 0, -24, 0, ['#284060', '#3c88b0']),
    );
    fill(pen, 'M-6-17-9-6H9L6-17', '#38303c');
    fill(pen, hull, linear(pen, 16, 0, -10, 0, HULL));
    inside(pen, hull, () =>
      fill(pen, 'M-20-150H20V-118Q0-113-20-118ZM-20-48Q0-43 20-48v5Q0-38-20-43', '#2c74a0'),
    );
    for (const y of [-98, -78])
      oval(pen, -1, y, 5, 5, radial(pen, -2, y - 1, 7, ['#ffffff', BEACON, '#204060']));
  },
};

export const SOLAR_PANEL: Sprite = {
  width: 50,
  above: 34,
  below: 6,
  paint(pen) {
    const panel = 'M-22-12-12-32 22-28 14-7Z';
    haze(pen, 2, 0, 20, 6, SHADOW);
    stroke(pen, 'M0 0V-16', '#b0a8b4', 2.4);
    fill(pen, panel, linear(pen, -16, -30, 14, -8, ['#78b8f0', '#1c3478']));
    stroke(pen, `${panel}M-17-22 18-17.5M-10-10.3-.7-30.7M2-8.7 10.7-29.3`, '#dce4f4', 0.9);
  },
};

/** A wind-carved pillar of layered rock. */
export const spire = (tones: Tones, height: number): Sprite => ({
  width: 62,
  above: height + 10,
  below: 10,
  paint(pen, random) {
    haze(pen, 5, 0, 26, 9, SHADOW);
    times(Math.round(height / 9), (share) => {
      const reach = 25 - 12 * Math.sin(share * 2.3) + between(random, -2, 2);
      const [x, y] = [Math.sin(share * 4) * 3, -share * (height - 8)];
      const slab = `M${x - reach} ${y}l1.5-10h${reach * 2 - 3}l1.5 10q${-reach} ${reach * 0.55} ${-reach * 2} 0`;
      fill(pen, slab, linear(pen, x + reach, 0, x - reach * between(random, 0.7, 1.5), 0, tones));
      oval(pen, x, y - 10, reach - 1.5, reach * 0.26, along(tones, 0.85));
    });
  },
});

/** Shards of crystal, or of light. */
export const crystals = (tones: Tones, size: number): Sprite => ({
  width: size * 1.5,
  above: size * 1.1,
  below: size * 0.25,
  glows: true,
  paint(pen) {
    haze(pen, 0, -size * 0.3, size * 0.72, size * 0.55, faded(along(tones, 0.5), 0.4));
    for (const [turn, scale] of [
      [-0.55, 0.6],
      [0.6, 0.68],
      [0.05, 1],
    ] as const) {
      at(
        pen,
        turn * size * 0.15,
        0,
        (scale * size) / 10,
        () => {
          fill(pen, 'M-1 0-1.7-7.5 0-10 0 .7', linear(pen, 0, 4, 0, -9, tones));
          fill(pen, 'M1 0 1.7-7.5 0-10 0 .7', linear(pen, 0, 0, 0, -19, tones));
        },
        turn,
      );
    }
  },
});

/** A line that shines: a wide faint stroke, a coloured one, and a white-hot core. */
export function shine(pen: Pen, path: string, color: string, width: number): void {
  stroke(pen, path, faded(color, 0.14), width * 4);
  stroke(pen, path, faded(color, 0.3), width * 2.3);
  stroke(pen, path, color, width);
  stroke(pen, path, '#ffffffb0', width * 0.35);
}

/** One cell's length of posts with a beam of light between them. */
export const beamFence = (color: string, beams: readonly number[]): Sprite => ({
  width: 50.2,
  above: 27,
  below: 3,
  glows: true,
  paint(pen) {
    for (const y of beams) shine(pen, `M-30 ${y}H30`, color, 0.9);
    stroke(pen, 'M0 0V-19', '#2c2444', 3.4);
    stroke(pen, 'M-.6 0V-19', '#9c94b8', 1.2);
    shine(pen, 'M0-21v.1', color, 2.8);
  },
});

export const dustDevil = (color: string, height: number): Sprite => ({
  width: height * 0.5,
  above: height,
  below: 8,
  paint(pen, random) {
    haze(pen, 0, 0, 20, 7, faded(color, 0.6));
    times(44, (share) => {
      const [x, y] = [Math.sin(share * 8) * share * height * 0.05, -share * height * 0.9];
      const reach = 4 + share ** 1.4 * height * 0.15;
      const alpha = 1.05 - share * 0.85;
      haze(pen, x, y, reach * 1.2, 7, faded(color, alpha * 0.6));
      stroke(
        pen,
        `M${x - reach} ${y}q${reach} ${between(random, 2, 7)} ${reach * between(random, 1.2, 2)} -2`,
        faded(color, alpha * random()),
        1,
      );
    });
  },
});
