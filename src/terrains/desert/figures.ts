import { glints, moon, smoke, soaring, stars } from '../figures/air';
import { building, built } from '../figures/buildings';
import { type Figure, type FigurePlacement, sprite } from '../figures/figure';
import { camel, lamp, walking } from '../figures/travellers';
import { fill, inside, stroke, times } from '../paint/pen';
import { datePalm } from './sprites';

const CANVAS = 'M-27 0-21-13Q-8-16 0-29 8-16 21-13L27 0Q0 6-27 0';

const TENT = building(60, 32, [[0, -3]], (pen) => {
  fill(pen, CANVAS, '#fff4dc');
  inside(pen, CANVAS, () => {
    times(5, (share) => stroke(pen, `M0-30L${share * 44 - 22}-12 ${share * 52 - 26} 4`, '#c83c38', 3.4));
    fill(pen, 'M0-30 12-12 14 5H30V-30', '#40204840');
  });
  fill(pen, 'M-6 3 0-12 6 3', '#48282c');
});
const LOGS = sprite(14, 4, 2, (pen) => stroke(pen, 'M-5 0 5-2M5 0-5-2', '#543424', 2));

/** A caravan between two oases, each with its camp, and vultures over the buttes. */
export function figures(): Figure[] {
  const flame = lamp('#ff9830');
  const camels = [camel('#2c64b8', true), camel('#c83438', false), camel('#20948c', true)];
  const way: FigurePlacement = {
    x: 50,
    y: 816,
    route: { kind: 'pass', by: [760, 0], seconds: 75, start: 0.36 },
  };
  const palms = (y: number, ...places: number[]) =>
    places.map(
      (x, step): Figure => ({
        sprite: datePalm,
        x,
        y: y + ((step * 7) % 11),
        scale: 0.42 + ((step * 0.13) % 0.22),
        behaviour: { kind: 'rock', seconds: 4, amount: 0.03, start: step * 0.3 },
        castsShadow: true,
      }),
    );
  const camp = (x: number, y: number): Figure[] => [
    ...built(TENT, { x, y }),
    { sprite: LOGS, x: x + 38, y: y + 12 },
    {
      sprite: flame,
      x: x + 38,
      y: y + 8,
      light: 'glow',
      behaviour: { kind: 'twinkle', seconds: 0.7, amount: 0.3 },
    },
    ...smoke({ x: x + 38, y: y + 12 }, [0, -6]),
  ];
  return [
    ...stars(),
    moon(0.24, 0.4),
    soaring(0.78, 0.52, 0),
    soaring(0.8, 0.58, 0.45),
    ...glints(190, 752, 62, 12, 8),
    ...glints(1330, 800, 84, 15, 10),
    ...palms(724, 112, 142, 178, 232, 262),
    ...camp(322, 752),
    ...[...camels, ...camels.slice(1)].flatMap((animal, step) => walking(animal, way, step * 44)),
    { ...way, sprite: flame, joint: [9, -30], light: 'lamp' },
    ...palms(768, 1226, 1262, 1310, 1388, 1430),
    ...camp(1160, 810),
  ];
}
