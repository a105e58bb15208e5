import { stars } from '../figures/air';
import { type Figure, type FigurePlacement, sprite } from '../figures/figure';
import { lamp } from '../figures/travellers';
import { DOME, dustDevil, ROCKET, SOLAR_PANEL } from '../paint/outpost';
import { between, fill, haze, inside, linear, oval, radial, stroke, times } from '../paint/pen';

const HULL = ['#fff8f4', '#c8c0cc', '#6c6480'];

const MOON = sprite(96, 46, 46, (pen, random) => {
  const shape = 'M-42 4C-46-24-18-42 8-40S46-18 43 8 18 42-6 40-39 24-42 4';
  inside(pen, shape, () => {
    fill(pen, shape, '#e4ccc0');
    times(26, (share) => {
      const [x, y, size] = [between(random, -38, 38), between(random, -36, 36), 2 + 10 * share ** 5];
      oval(pen, x + size * 0.14, y + size * 0.14, size * 1.1, size, '#fff0e470');
      oval(
        pen,
        x,
        y,
        size,
        size * 0.9,
        linear(pen, x - size, y - size, x + size, y + size, ['#84686c', '#ccb0a8']),
      );
    });
    fill(pen, shape, radial(pen, -22, -16, 72, ['#28183800', '#28183810', '#281838a0', '#201430f0']));
  });
});
const MAST = sprite(26, 44, 3, (pen) =>
  stroke(pen, 'M-10 0-2-42H2L10 0M-10 0 7-14-5-27 3-38M10 0-7-14 5-27', '#e0d4d8', 1.4),
);
const DISH = sprite(52, 28, 6, (pen) => {
  fill(pen, 'M-24-9Q0 16 24-9', '#8c849c');
  oval(pen, 0, -9, 24, 7, linear(pen, 22, 0, -24, 0, HULL));
  stroke(pen, 'M-15-8 0-26 15-8', '#a8a0b4', 1);
});
const ROVER = sprite(48, 32, 3, (pen) => {
  haze(pen, 0, 0, 22, 3, '#28101880');
  stroke(pen, 'M-14-19V-30M-17-28H-11', '#d8d0d8', 0.9);
  fill(pen, 'M-19-8V-19H8Q19-19 20-8Z', linear(pen, 0, -19, 0, -6, HULL));
  fill(pen, 'M7-17Q15-17 17-12H7ZM-3-17H4V-12H-3Z', '#2c88b8');
  fill(pen, 'M-19-11H19.6V-9.4H-19', '#f07830');
});
const WHEEL = sprite(11, 5.5, 5.5, (pen) => {
  oval(pen, 0, 0, 5, 5, '#302834');
  stroke(pen, 'M-3 0H3M0-3V3', '#c0b8c4', 1.1);
});
const BEAM = sprite(140, 14, 16, (pen) => {
  fill(pen, 'M0-2 68-10V15L0 1Z', linear(pen, 0, 0, 68, 0, ['#d8f0ffb0', '#a0d0ff30', '#a0d0ff00']));
});
const FLAME = sprite(30, 6, 62, (pen) => {
  haze(pen, 0, 16, 15, 22, '#ff8838c0');
  fill(pen, 'M-6 0Q-9 18 0 60 9 18 6 0Z', linear(pen, 0, 0, 0, 60, ['#ffffff', '#ffc860', '#ff602000']));
});
const DOME_LAMPS = sprite(130, 62, 28, (pen) => {
  haze(pen, 0, 4, 65, 24, '#60e0c860');
  haze(pen, 0, -20, 42, 34, '#b0ffb0a0');
});

/** Two outposts: a dish that searches the sky, a rover on its rounds, and a rocket that lifts off. */
export function figures(): Figure[] {
  const beacon = lamp('#ff4838');
  const dome = (x: number, y: number, scale: number): Figure[] => [
    { sprite: DOME, x, y, scale, castsShadow: true },
    { sprite: DOME_LAMPS, x, y, scale, light: 'lamp' },
    {
      sprite: beacon,
      x,
      y,
      scale,
      joint: [14, -66],
      light: 'glow',
      behaviour: { kind: 'twinkle', seconds: 2, amount: 2, start: x / 9 },
    },
  ];
  const dish = (x: number, y: number): Figure[] => [
    { sprite: MAST, x, y, castsShadow: true },
    {
      sprite: DISH,
      x,
      y,
      joint: [0, -44],
      behaviour: { kind: 'rock', seconds: 12, amount: 0.7 },
      castsShadow: true,
    },
  ];
  const rover = (place: FigurePlacement): Figure[] => [
    { ...place, sprite: ROVER, behaviour: { kind: 'bob', seconds: 0.8, amount: 0.4 }, castsShadow: true },
    ...[-13, 0, 13].map(
      (x): Figure => ({
        ...place,
        sprite: WHEEL,
        joint: [x, -4.5],
        behaviour: { kind: 'spin', seconds: 2.5 },
      }),
    ),
    { ...place, sprite: BEAM, joint: [19, -10], light: 'lamp' },
  ];
  const flight: FigurePlacement = {
    x: 468,
    y: 742,
    scale: 0.58,
    route: { kind: 'launch', by: [0, -900], seconds: 40, start: 0.2 },
  };
  return [
    ...stars(),
    {
      sprite: MOON,
      x: 0.66,
      y: 0.3,
      inSky: true,
      light: 'own',
      behaviour: { kind: 'rock', seconds: 60, amount: 0.1 },
    },
    { sprite: MOON, x: 0.5, y: 0.44, inSky: true, scale: 0.3, light: 'own' },
    {
      sprite: dustDevil('#f8c498', 130),
      x: 1190,
      y: 610,
      scale: 0.8,
      route: { kind: 'pass', by: [320, 50], seconds: 50, start: 0.3 },
      behaviour: { kind: 'rock', seconds: 2.2, amount: 0.09 },
    },
    ...dish(140, 748),
    {
      ...flight,
      sprite: FLAME,
      joint: [0, -8],
      light: 'glow',
      behaviour: { kind: 'step', seconds: 0.15, amount: 0.04 },
    },
    { ...flight, sprite: ROCKET },
    ...dome(300, 738, 0.6),
    ...dome(228, 760, 0.85),
    ...[350, 380, 410].map((x) => ({
      sprite: SOLAR_PANEL,
      x,
      y: 730 + x / 14,
      scale: 0.6,
      castsShadow: true,
    })),
    ...rover({ x: 170, y: 796, route: { kind: 'pace', by: [270, 4], seconds: 50, start: 0.2 } }),
    ...dish(1420, 772),
    ...dome(1330, 776, 0.9),
    ...dome(1260, 790, 0.6),
    ...rover({ x: 1450, y: 816, route: { kind: 'pace', by: [-210, 6], seconds: 43 } }),
  ];
}
