import { fill, haze, inside, linear, oval, radial, stroke, times } from '../paint/pen';
import { type Figure, type FigurePlacement, several, sprite } from './figure';

const STAR = sprite(10, 5, 5, (pen) => {
  haze(pen, 0, 0, 5, 5, '#b8c8ff70');
  oval(pen, 0, 0, 1.3, 1.3, '#ffffff');
});
const METEOR = sprite(80, 22, 22, (pen) =>
  stroke(pen, 'M-37-19 37 19', linear(pen, -37, 0, 37, 0, ['#a8c0ff00', '#a8c0ff60', '#ffffff']), 1.4),
);
const CRESCENT = sprite(110, 55, 55, (pen) => {
  haze(pen, 4, 3, 50, 50, '#b8c0ff48');
  oval(pen, 0, 0, 21, 21, '#b8c4ff24');
  fill(pen, 'M5-20.4A21 21 0 1 1-17 12.3A21.5 21.5 0 0 0 5-20.4', '#fff8e4');
});
const PUFF = sprite(20, 10, 10, (pen) => haze(pen, 0, 0, 10, 10, '#ffffffd0'));
const GLINT = sprite(26, 3, 3, (pen) => {
  haze(pen, 0, 0, 13, 2, '#ffffffb0');
  oval(pen, 0, 0, 4, 0.7, '#ffffff');
});
const BIRD = sprite(24, 9, 2, (pen) =>
  fill(pen, 'M-11-7Q-4-8 0-1.5 4-8 11-7 4-5 1 1.2H-1Q-4-5-11-7', '#384058'),
);

/** The few stars that twinkle, and now and then one that falls. */
export const stars = (): Figure[] => [
  ...several(
    16,
    (step, chance): Figure => ({
      sprite: STAR,
      x: (chance(0) + 0.37 * step * step) % 1,
      y: 0.56 * chance(1) ** 1.3,
      inSky: true,
      scale: 0.7 + 0.7 * chance(3) ** 2,
      light: 'star',
      behaviour: { kind: 'twinkle', seconds: 2.5 + 3 * chance(4), amount: 0.55, start: chance(7) },
      minor: true,
    }),
  ),
  {
    sprite: METEOR,
    x: 0.56,
    y: 0.1,
    inSky: true,
    light: 'star',
    route: { kind: 'dart', by: [0.2, 0.3], seconds: 12, start: 0.3 },
  },
];

export const moon = (x: number, y: number): Figure => ({
  sprite: CRESCENT,
  x,
  y,
  inSky: true,
  light: 'star',
});

/** Smoke from a joint. The wind, or the speed of what it comes from, leans it by `lean` of its height. */
export const smoke = (
  place: FigurePlacement,
  joint: readonly [number, number],
  lean = 0.45,
  count = 5,
): Figure[] =>
  several(count, (step) => ({
    ...place,
    sprite: PUFF,
    joint,
    behaviour: { kind: 'puff', seconds: 5, amount: lean, start: step / count + place.x / 97 },
  }));

/** Sparkles on an oval of water. */
export const glints = (x: number, y: number, across: number, down: number, count = 14): Figure[] =>
  several(count, (step, chance) => ({
    sprite: GLINT,
    x: x + across * Math.sqrt(chance(0)) * Math.cos(step * 2.4),
    y: y + down * Math.sqrt(chance(0)) * Math.sin(step * 2.4),
    scale: 0.6 + 0.8 * chance(1),
    light: 'glint',
    route: { kind: 'circle', by: [5, 0], seconds: 7, start: chance(3) },
    behaviour: { kind: 'twinkle', seconds: 1.6 + 1.6 * chance(4), amount: 1.1, start: chance(7) },
    minor: true,
  }));

/** Birds in a wedge that crosses the sky, `y` of the way down to the horizon. */
export const flock = (y: number, count: number, scale: number): Figure[] =>
  several(count, (step, chance) => ({
    sprite: BIRD,
    x: -0.1,
    y,
    inSky: true,
    scale,
    joint: [-Math.ceil(step / 2) * 25, Math.ceil(step / 2) * (step % 2 ? -7 : 11)],
    route: { kind: 'pass', by: [1.5, -0.14], seconds: 60, start: 0.2 },
    behaviour: { kind: 'flap', seconds: 0.75, start: chance(0) },
  }));

/** A bird that circles over a point of the sky. */
export const soaring = (x: number, y: number, start: number): Figure => ({
  sprite: BIRD,
  x,
  y,
  inSky: true,
  scale: 1.1,
  route: { kind: 'circle', by: [0.07, 0.035], seconds: 15, start },
  behaviour: { kind: 'rock', seconds: 7.5, amount: 0.35, start },
});

export const balloon = (first: string, second: string) =>
  sprite(52, 58, 14, (pen) => {
    const shell = 'M-5 0C-10-11-24-20-24-34-24-64 24-64 24-34 24-20 10-11 5 0Z';
    stroke(pen, 'M-4.5 0-3 8M4.5 0 3 8', '#5c4434', 0.7);
    fill(pen, 'M-4 7H4L3.2 13H-3.2Z', '#8c6038');
    inside(pen, shell, () => {
      times(4, (share, step) => oval(pen, 0, -28, 27 - share * 23, 33, step % 2 ? second : first));
      fill(pen, shell, radial(pen, -9, -42, 46, ['#ffffff50', '#40305000', '#30205080']));
    });
  });
