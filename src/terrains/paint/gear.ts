import type { Pen, Sprite } from '../terrain';
import { along, between, fill, haze, inside, linear, oval, radial, stroke, TURN, times } from './pen';
import { SHADOW, type Tones } from './plants';

/** A flagpole in a little mound of `soil`. */
export const pole = (shaft: string, rim: string, knob: string, soil: Tones): Sprite => ({
  width: 14,
  above: 43,
  below: 4.5,
  paint(pen) {
    haze(pen, 0.5, 1, 6.5, 3.4, SHADOW);
    oval(pen, 0, 0, 5.5, 2.9, linear(pen, 3, 3, -2, -3, soil));
    stroke(pen, 'M0-1V-38', rim, 3.5);
    stroke(pen, 'M0-1V-38', shaft, 2.1);
    oval(pen, 0, -39.5, 2.7, 2.7, radial(pen, -0.8, -40.4, 3.6, ['#ffffff', knob, rim]));
  },
});

export const CLOTHS = {
  pennant: 'M-14-36.5Q0-34 14.5-27 0-20-14-17.5Z',
  swallowtail: 'M-14-36.5 14-35.5 7-27.5 14-19.5-14-18.5Z',
  banner: 'M-14-36.5H12V-19H-14Z',
};

/** Its border sets it apart from the ground, in grey too. */
export const cloth = (shape: string, tones: Tones, border: string, emblem?: (pen: Pen) => void): Sprite => ({
  width: 34,
  above: 39,
  below: -15,
  paint(pen) {
    stroke(pen, shape, border, 4);
    fill(pen, shape, linear(pen, 0, -18, 0, -36, tones));
    if (emblem) inside(pen, shape, () => emblem(pen));
  },
});

/** A squat anti-tank mine with a pressure plate, half buried in `soil`. */
export const mine = (steel: Tones, band: string, soil: Tones): Sprite => ({
  later: true,
  width: 62,
  above: 22,
  below: 19,
  paint(pen, random) {
    const drum = (y: number, radius: number, height: number) => {
      const side = `M${-radius} ${y}v${height}a${radius} ${radius * 0.55} 0 0 0 ${radius * 2} 0v${-height}`;
      fill(
        pen,
        side,
        linear(
          pen,
          radius,
          0,
          -radius,
          0,
          [0, 0.12, 0.5, 0.3].map((share) => along(steel, share)),
        ),
      );
      oval(pen, 0, y, radius, radius * 0.55, along(steel, 1));
      oval(
        pen,
        0.4,
        y + 0.4,
        radius - 0.7,
        radius * 0.55 - 0.6,
        linear(pen, radius, y + 9, -radius * 1.4, y - 12, steel),
      );
    };
    oval(pen, 0, 3, 28, 15, linear(pen, 0, -12, 0, 18, soil));
    drum(-4, 23, 7);
    stroke(pen, 'M-22.5 0A23 12.6 0 0 0 22.5 0', band, 1.7);
    times(10, (_, step) => {
      const [dx, dy] = [Math.cos((step * TURN) / 10), Math.sin((step * TURN) / 10) * 0.55];
      stroke(pen, `M${dx * 15} ${dy * 15 - 4}L${dx * 19.5} ${dy * 19.5 - 4}`, along(steel, 0.15), 1.2);
    });
    drum(-7.5, 12, 3);
    drum(-9.5, 4.6, 1.8);
    oval(pen, 0, -9.6, 2.6, 1.5, '#ff4a36');
    times(22, (share) => {
      const angle = share * Math.PI;
      const size = between(random, 1.6, 3.4);
      oval(pen, Math.cos(angle) * 24, 5 + Math.sin(angle) * 11, size, size * 0.7, along(soil, random()));
    });
  },
});

/** One cell's length of post and rail, with `cap` lying on top if there is one. */
export const railFence = (wood: Tones, cap?: string): Sprite => ({
  width: 50.5,
  above: 27,
  below: 3,
  paint(pen) {
    for (const y of [-8, -17]) {
      stroke(pen, `M-26 ${y + 0.8}H26`, along(wood, 0), 3.4);
      stroke(pen, `M-26 ${y}H26`, along(wood, 0.75), 2.4);
      if (cap) stroke(pen, `M-26 ${y - 1.7}H26`, cap, 2);
    }
    haze(pen, 1, 0, 6, 2.4, SHADOW);
    fill(pen, 'M-2.8 1V-22L0-24.5 2.8-22V1Z', linear(pen, 3, 0, -2, 0, wood));
    if (cap) oval(pen, 0, -23.5, 4, 2.8, cap);
  },
});

/** A faceted boulder. */
export const rock = (tones: Tones, size: number, cap?: string): Sprite => ({
  width: size * 2.6,
  above: size * 1.35,
  below: size * 0.4,
  paint(pen, random) {
    haze(pen, size * 0.2, 0, size * 1.1, size * 0.38, SHADOW);
    const point = (x: number, y: number) =>
      `${(x + between(random, -0.1, 0.1)) * size} ${(y + between(random, -0.08, 0.08)) * size}`;
    const [left, shoulder, top, back] = [
      point(-1, 0),
      point(-0.75, -0.75),
      point(-0.1, -1.2),
      point(0.65, -0.9),
    ];
    const [right, foot, peak] = [point(1, -0.05), point(0.15, 0.25), point(0.05, -0.55)];
    fill(pen, `M${left} ${shoulder} ${top} ${back} ${right} ${foot}`, along(tones, 0.15));
    fill(pen, `M${left} ${shoulder} ${peak} ${foot}`, linear(pen, 0, size, -size, -size * 1.6, tones));
    fill(pen, `M${shoulder} ${top} ${back} ${peak}`, cap ?? along(tones, 0.95));
  },
});

/** A lump of something dug. */
export const clod = (tones: Tones): Sprite => ({
  width: 10,
  above: 5,
  below: 5,
  paint: (pen) => fill(pen, 'M-4.5-1-2-4 2.5-3.6 4.6 0 2 4-3 3.2Z', linear(pen, 3, 4, -2, -4, tones)),
});

/** A fossil, for the block's side. */
export const ammonite = (tones: Tones): Sprite => ({
  width: 22,
  above: 11,
  below: 11,
  paint(pen) {
    times(34, (share) => {
      const [angle, reach] = [share * TURN * 2.2, 0.6 + share * share * 6.4];
      const [x, y, size] = [Math.cos(angle) * reach, Math.sin(angle) * reach, 0.9 + share * 2.4];
      oval(pen, x, y, size, size, radial(pen, x - 0.6, y - 0.6, size * 1.3, tones.toReversed()));
    });
  },
});

/** A soft dot: a seed, a flake or a mote. */
export const mote = (color: string, glows = false): Sprite => ({
  width: 10,
  above: 5,
  below: 5,
  glows,
  paint(pen) {
    haze(pen, 0, 0, 5, 5, glows ? `${color}99` : `${color}bb`);
    haze(pen, 0, 0, glows ? 1.9 : 3.4, glows ? 1.9 : 3.4, glows ? '#ffffff' : color);
  },
});

/** Seen from above, heading up. */
export const butterfly = (tones: Tones, edge: string): Sprite => ({
  width: 24,
  above: 10,
  below: 10,
  paint(pen) {
    const wing = 'M0-1C3-9 11-10 10.5-4 10-1 7 .5 5 .5 10 3 7 10 3 7.5 1.5 6 .5 4 0 1Z';
    for (const _ of [0, 1]) {
      stroke(pen, wing, edge, 1.3);
      fill(pen, wing, radial(pen, 0, 0, 11, tones));
      oval(pen, 7.8, -5, 1, 1, '#ffffff');
      oval(pen, 4.5, 5, 0.9, 0.9, edge);
      stroke(pen, 'M0-4Q1-7 2.4-8', edge, 0.5);
      pen.scale(-1, 1);
    }
    stroke(pen, 'M0-4V5', edge, 1.7);
  },
});
