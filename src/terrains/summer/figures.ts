import { balloon, flock, glints, moon, stars } from '../figures/air';
import { built, church, cottage, windmill } from '../figures/buildings';
import { type Figure, several } from '../figures/figure';
import { boat, SHEEP, walking } from '../figures/travellers';

const TILES = ['#a83c28', '#ec7c4c'];

/** Two villages with their mills, sheep at pasture, boats on the lakes and balloons overhead. */
export function figures(): Figure[] {
  const white = cottage('#fff4dc', TILES);
  const yellow = cottage('#ffdc94', ['#58587c', '#9098b8']);
  const sailing = (sail: string, x: number, y: number, way: number, scale: number): Figure => ({
    sprite: boat(sail),
    x,
    y,
    scale,
    route: { kind: 'pace', by: [way, 6], seconds: 60, start: x / 700 },
    behaviour: { kind: 'rock', seconds: 3, amount: 0.05 },
  });
  const floating = (colors: [string, string], y: number, scale: number, start: number): Figure => ({
    sprite: balloon(...colors),
    x: -0.08,
    y,
    inSky: true,
    scale,
    route: { kind: 'pass', by: [1.16, -0.1], seconds: 300, start },
    behaviour: { kind: 'bob', seconds: 8, amount: 4, start },
  });
  const grazing = (x: number, y: number) =>
    several(5, (step, chance) =>
      walking(SHEEP, {
        x: x + 110 * chance(0),
        y: y + step * 7,
        route: { kind: 'pace', by: [step % 2 ? 34 : -30, 2], seconds: 20 + 12 * chance(1), start: chance(3) },
      }),
    ).flat();
  return [
    ...stars(),
    moon(0.2, 0.42),
    ...flock(0.56, 5, 0.6),
    floating(['#38a0d8', '#fff4dc'], 0.72, 0.55, 0.22),
    floating(['#f04c3c', '#ffd850'], 0.62, 0.95, 0.74),
    ...glints(440, 712, 140, 26),
    ...glints(1370, 620, 200, 30, 20),
    sailing('#f05840', 350, 712, 130, 0.85),
    sailing('#ffd040', 1290, 618, 150, 0.65),
    ...windmill({ x: 160, y: 756, scale: 0.95 }),
    ...built(yellow, { x: 240, y: 762, scale: 0.85 }, false),
    ...built(white, { x: 205, y: 790 }),
    ...built(white, { x: 285, y: 786, scale: 0.95 }),
    ...grazing(365, 772),
    ...built(church('#fff4dc', TILES), { x: 1330, y: 748, scale: 0.95 }),
    ...built(white, { x: 1255, y: 756, scale: 0.9 }),
    ...built(yellow, { x: 1400, y: 762, scale: 0.9 }),
    ...built(white, { x: 1300, y: 782 }, false),
    ...built(white, { x: 1460, y: 784 }, false),
  ];
}
