import { glints, moon, stars } from '../figures/air';
import { built, church, cottage } from '../figures/buildings';
import { type Figure, type FigurePlacement, several, sprite } from '../figures/figure';
import { DEER, lamp, skater, walking } from '../figures/travellers';
import { fill, linear, oval, stroke, times } from '../paint/pen';

const SNOW = ['#c0d0f0', '#ffffff'];

const SLEIGH = sprite(64, 22, 2, (pen) => {
  stroke(pen, 'M-13 0H10Q16 0 14-5M-7 0V-4M6 0V-4', '#c89c40', 1.2);
  stroke(pen, 'M0-12Q16-9 31-15', '#48342c', 0.6);
  stroke(pen, 'M-3-8V-14', '#2c5c8c', 5.5);
  oval(pen, -2.6, -18.4, 2.4, 2.4, '#f8d0b0');
  fill(pen, 'M-13-15Q-8-15-7-9H5Q8-9 10-12L8-3H-11Z', '#cc2834');
});

/** One fold of the northern lights: rays that stand on a winding hem. */
const AURORA = sprite(150, 68, 2, (pen, random) => {
  times(150, (share) => {
    const [x, hem] = [share * 146 - 73, -13 + 8 * Math.sin(share * 8) + 3 * Math.sin(share * 19)];
    const tall = 32 + 9 * Math.sin(share * 23) + 3 * random();
    pen.globalAlpha = Math.sin(share * Math.PI) ** 1.5 * (0.42 + 0.12 * Math.sin(share * 70));
    const tones = ['#40ffb000', '#60ffc0', '#30e0a888', '#28b0b850', '#5870e030', '#9050e018', '#9050e000'];
    fill(pen, `M${x - 1} ${hem}h2v${-tall}h-2`, linear(pen, 0, hem, 0, hem - tall, tones));
  });
});

/** Cabins round a rink with skaters, a sleigh on its way to the village, and the northern lights. */
export function figures(): Figure[] {
  const logs = cottage('#a8643c', SNOW);
  const red = cottage('#c04838', SNOW);
  const sleigh: FigurePlacement = {
    x: 40,
    y: 806,
    route: { kind: 'pass', by: [680, 0], seconds: 40, start: 0.45 },
  };
  return [
    ...stars(),
    ...[0.24, 0.74].map(
      (x, step): Figure => ({
        sprite: AURORA,
        x,
        y: 0.6 - step * 0.14,
        inSky: true,
        scale: 3.7 - step * 0.6,
        minor: true,
        light: 'star',
        behaviour: { kind: 'wave', seconds: 13 + step * 4, amount: 0.13, start: step * 0.4 },
      }),
    ),
    moon(0.86, 0.5),
    ...glints(410, 722, 110, 22, 8),
    ...glints(1380, 640, 180, 28),
    ...['#e03038', '#f0a820', '#2878d0', '#30a070'].map(
      (coat, step): Figure => ({
        sprite: skater(coat),
        x: 390 + step * 12,
        y: 720 + step * 2,
        route: {
          kind: 'circle',
          by: [(step % 2 ? -1 : 1) * (74 - step * 11), 15],
          seconds: 12 + step * 2,
          start: step * 0.3,
        },
        behaviour: { kind: 'rock', seconds: 1.5, amount: 0.14, start: step * 0.3 },
        castsShadow: true,
      }),
    ),
    ...built(red, { x: 215, y: 720, scale: 0.9 }),
    ...built(logs, { x: 140, y: 744, scale: 1.05 }),
    ...built(logs, { x: 240, y: 768, scale: 1.1 }),
    ...walking(DEER, sleigh),
    { ...sleigh, sprite: SLEIGH, joint: [-34, 0], castsShadow: true },
    { ...sleigh, sprite: lamp('#ffb850'), joint: [-23, -14], light: 'lamp' },
    ...built(church('#f0d8b0', SNOW), { x: 1340, y: 742 }),
    ...several(4, (step) =>
      built(step % 2 ? red : logs, { x: 1240 + step * 68, y: 756 + ((step * 17) % 30) }, step < 3),
    ).flat(),
  ];
}
