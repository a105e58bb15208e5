import { along, at, fill, oval, stroke, TURN, times } from '../paint/pen';
import type { Tones } from '../paint/plants';
import type { Pen } from '../terrain';
import { TIMBER } from './houses';
import { disc, drum, light, point, sprite, walls, withLights } from './solids';
import type { PlaceSprite } from './types';

export const CANVAS = ['#a89ca8', '#f0e0cc', '#fffcf0'];

/** A striped cone with a pennant, and bulbs round its rim. */
function canopy(pen: Pen, level: number, radius: number, rise: number, tones: Tones): void {
  drum(pen, 0, level + 3, radius, radius, 3, tones, CANVAS);
  drum(pen, 0, level, radius, radius * 0.3, rise * 0.55, CANVAS, tones);
  drum(pen, 0, level - rise * 0.55, radius * 0.3, 0.1, rise * 0.45, CANVAS, tones);
  stroke(pen, `M0 ${level - rise}v-11`, '#60381e', 1);
  fill(pen, `M0 ${level - rise - 11}l11 3-11 3.5`, '#ffc828');
  times(9, (share) => {
    const angle = (share * TURN) / 2;
    light(pen, disc(Math.cos(angle) * radius, level + 3 + Math.sin(angle) * radius * 0.577, 1.3), '#ffe8a0');
  });
}

export const tent = (tones: Tones, radius = 29): PlaceSprite =>
  withLights(
    sprite(radius * 2 + 16, 68, 21, (pen) => {
      drum(pen, 0, 0, radius - 1, radius - 3, 22, CANVAS, tones);
      light(pen, `M-19 ${radius * 0.44}q7-8 8-19 1 13 8 ${19 + radius * 0.13}Z`, '#482030', '#ffb048');
      canopy(pen, -24, radius, 30, tones);
    }),
  );

export const carousel = (tones: Tones): PlaceSprite =>
  withLights(
    sprite(80, 76, 21, (pen) => {
      drum(pen, 0, 0, 32, 32, 4, ['#a06818', '#f8cc50']);
      light(pen, 'M-8-34h16v30q-8 7-16 0Z', '#c88838', '#ffc060');
      times(5, (share, step) => {
        const [x, y] = [Math.cos(0.25 + share * 2.64) * 25, Math.sin(0.25 + share * 2.64) * 14 - 4];
        stroke(pen, `M${x} ${y}v-30`, '#ffe080', 1);
        const horse = () =>
          stroke(pen, 'M-6 4-4 0h7l2-5 3 1.5M3 0l3 3M-4-1h7', step % 2 ? '#ffffff' : '#70381c', 2.6);
        at(pen, x, y - 8 - (step % 2) * 3, 1, horse);
      });
      canopy(pen, -38, 33, 25, tones);
    }),
  );

const RADIUS = 46;
const SECONDS = 40;

const gondola = (color: string): PlaceSprite =>
  withLights(
    sprite(20, 4, 18, (pen) => {
      light(pen, 'M-4.5 3h9v6h-9Z', '#fff0d0');
      fill(pen, 'M-6 4q6-7 12 0ZM-6 8H6q0 7-6 7t-6-7', color);
    }),
  );

export function ferrisWheel(colors: readonly string[]): PlaceSprite {
  const wheel = sprite(104, 52, 52, (pen) => {
    stroke(pen, disc(0, 0, RADIUS) + disc(0, 0, 30), '#fffaf0', 2.6);
    times(16, (_, step) => {
      const [x, y] = [Math.cos((step * TURN) / 16) * RADIUS, Math.sin((step * TURN) / 16) * RADIUS];
      light(pen, `M0 0 ${x} ${y}`, step % 2 ? '#fffaf0' : '#d83828', step % 2 ? '#ffc860' : '#ff6848', 1.4);
      light(pen, disc(x, y, 1.7), '#ffd040');
    });
    oval(pen, 0, 0, 5, 5, '#ffc828');
  });
  const frame = sprite(96, 74, 28, (pen) => {
    walls(pen, { a: 26, b: 11, h: 4 }, TIMBER, undefined, along(TIMBER, 1));
    times(14, (share) =>
      stroke(pen, `M${point(share * 52 - 26, -11, 4)}${point(share * 52 - 26, 11, 4)}`, '#48281c70', 0.6),
    );
    for (const y of [-9, 9]) {
      stroke(
        pen,
        `M${point(-22, y, 4)}0-68 ${point(22, y, 4)}M${point(-13, y * 0.6, 30)}${point(13, y * 0.6, 30)}`,
        y < 0 ? '#8c2428' : '#c83830',
        3,
      );
    }
  });
  const gondolas = colors.map(gondola);
  const hub = { at: [0, -68], seconds: SECONDS } as const;
  const cars = [...gondolas, ...gondolas].map(
    (car, place, all) =>
      ({ ...hub, sprite: car, behaviour: 'orbit', radius: RADIUS, start: place / all.length }) as const,
  );
  return {
    ...withLights(frame),
    size: 1.25,
    parts: [{ ...hub, sprite: withLights(wheel), behaviour: 'spin' }, ...cars],
  };
}

/** Two poles with flags and bulbs strung between them. */
export const bunting = (colors: readonly string[]): PlaceSprite =>
  withLights(
    sprite(62, 42, 3, (pen) => {
      stroke(pen, 'M-24 0v-36M24 0v-36', '#60381e', 1.4);
      stroke(pen, 'M-24-35q24 14 48 0', '#403030', 0.6);
      times(11, (share, step) => {
        const [x, y] = [share * 48 - 24, -35 + 28 * share * (1 - share)];
        if (step % 2) fill(pen, `M${x - 3.2} ${y}h6.4l-3.2 8`, colors[(step >> 1) % colors.length] ?? '');
        else light(pen, disc(x, y + 1, 1.5), '#fff0c0');
      });
    }),
  );
