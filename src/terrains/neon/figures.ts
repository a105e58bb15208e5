import { stars } from '../figures/air';
import { type Figure, several, sprite } from '../figures/figure';
import { skyline, solid } from '../paint/lights';
import { shine } from '../paint/outpost';
import { fill, haze, linear, oval, stroke } from '../paint/pen';
import { CYAN, LEMON, PINK } from './sprites';

const city = (width: number, colors: readonly string[]) =>
  sprite(width + 40, 200, 2, (pen, random) => skyline(pen, random, width / 2 + 12, colors));

const SEARCHLIGHT = sprite(16, 70, 0, (pen) => {
  for (const reach of [8, 6, 4])
    fill(pen, `M0 0 ${-reach}-70H${reach}Z`, linear(pen, 0, 0, 0, -70, ['#80e8ff48', '#80e8ff00']));
});

/** A racer with the trail of light that it leaves. */
const racer = (color: string) =>
  sprite(130, 12, 10, (pen) => {
    haze(pen, 30, 3, 35, 6, `${color}70`);
    fill(pen, 'M-64-4 46-7V0L-64-2Z', linear(pen, -64, 0, 46, 0, [`${color}00`, `${color}60`, color]));
    stroke(pen, 'M-10-3.4H46', linear(pen, -10, 0, 46, 0, ['#ffffff00', '#ffffff']), 1.2);
    shine(pen, 'M42-1V-6L49-8 60-2.5V-1Z', color, 1.1);
  });

const RING = sprite(84, 42, 42, (pen) => {
  shine(pen, 'M0-34 29.4 17H-29.4Z', PINK, 1.6);
  shine(pen, 'M0 17-14.7-8.5H14.7Z', CYAN, 1.1);
  oval(pen, 0, 0, 2.5, 2.5, '#ffffff');
});

/** Two cities under searchlights, and traffic of light on the grid and in the air. */
export function figures(): Figure[] {
  const racers = [racer(CYAN), racer(PINK), racer(LEMON)] as const;
  const pyramid = solid('M-38 0 0-58 38 0 6 10Z', 'M0-58 6 10M-19-29 3-24 19-29', CYAN, 100, 58);
  const lane = (y: number, step: number): Figure[] =>
    several(3, (place) => ({
      sprite: racers[step % 3] ?? racers[0],
      x: step % 2 ? 1700 : -100,
      y,
      scale: (y - 400) / 300,
      light: 'glow',
      route: {
        kind: 'pass',
        by: [step % 2 ? -1800 : 1800, 0],
        seconds: 4200 / (y - 400),
        start: place / 3 + step * 0.19,
      },
    }));
  return [
    ...stars(),
    ...[130, 210, 1420, 1490].map(
      (x, step): Figure => ({
        sprite: SEARCHLIGHT,
        x,
        y: 462,
        scale: 4.6,
        light: 'lamp',
        behaviour: { kind: 'rock', seconds: 11 + step, amount: 0.45, start: step * 0.37 },
        minor: true,
      }),
    ),
    { sprite: city(170, [PINK, CYAN]), x: 175, y: 470, scale: 0.95, light: 'own' },
    { sprite: city(230, [PINK, CYAN, LEMON]), x: 1450, y: 476, light: 'own' },
    ...several(
      4,
      (step, chance): Figure => ({
        sprite: racers[step % 3] ?? racers[0],
        x: step % 2 ? 1.1 : -0.1,
        y: 0.42 + step * 0.08,
        inSky: true,
        scale: 0.4,
        light: 'glow',
        route: { kind: 'pass', by: [step % 2 ? -1.2 : 1.2, -0.05], seconds: 15 + step * 5, start: chance(0) },
      }),
    ),
    ...[520, 590, 690].flatMap(lane),
    ...[190, 1330].flatMap((x): Figure[] => [
      { sprite: pyramid, x, y: 752, light: 'own' },
      {
        sprite: RING,
        x,
        y: 752,
        joint: [0, -130],
        scale: 0.6,
        light: 'glow',
        behaviour: { kind: 'spin', seconds: 12 },
      },
    ]),
    ...[775, 850].flatMap((y, step) => lane(y, step + 3)),
  ];
}
