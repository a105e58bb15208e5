import { along, fill, haze, linear, oneOf, oval, stroke, times } from '../paint/pen';
import type { Tones } from '../paint/plants';
import { STONE, TIMBER } from './houses';
import { ball, disc, drum, light, point, rect, roof, sprite, walls, withLights } from './solids';
import type { Place, PlaceSprite } from './types';

export const streetLamp = (iron: string): PlaceSprite =>
  withLights(
    sprite(22, 50, 3, (pen) => {
      stroke(pen, 'M0-1V-5', iron, 3);
      stroke(pen, 'M0 0V-32', iron, 1.4);
      light(pen, 'M-2.2-32-3.4-39h6.8L2.2-32Z', '#fff4d0', '#ffd060');
      fill(pen, 'M-4.6-39 0-43.5 4.6-39Z', iron);
    }),
  );

/** A counter of goods under a striped awning. */
export const stall = (color: string, goods: readonly string[]): PlaceSprite =>
  withLights(
    sprite(58, 46, 16, (pen, random) => {
      walls(pen, { a: 13, b: 8, h: 9 }, TIMBER, undefined, '#d8b078');
      times(26, () =>
        fill(
          pen,
          `M${point(random() * 22 - 11, random() * 12 - 5, 10)}m-1.8 0a1.8 1.8 0 1 0 0-.1`,
          oneOf(random, goods),
        ),
      );
      for (const [x, y] of [
        [-13, 8],
        [13, 8],
        [13, -8],
      ] as const)
        stroke(pen, `M${point(x, y, 0)}v-26`, '#60381e', 1.3);
      times(7, (_, stripe) => {
        const [from, to] = [stripe * 4.4 - 15.4, stripe * 4.4 - 11];
        const paint = stripe % 2 ? '#fff8ec' : color;
        fill(
          pen,
          `M${point(from, -10, 31)}${point(to, -10, 31)}${point(to, 10, 25)}${point(from, 10, 25)}Z`,
          paint,
        );
        fill(
          pen,
          `M${point(from, 10, 25)}${point(to, 10, 25)}v2.5q-2.2 1.5-4.4-2.5Z`,
          along([paint, '#403060'], 0.2),
        );
      });
      light(pen, disc(5, -9, 1.8) + disc(-19, -21, 1.8), '#ffe8a8');
    }),
  );

export const fountain = (water: Tones, stone: Tones = STONE): PlaceSprite =>
  sprite(56, 42, 17, (pen) => {
    drum(pen, 0, 0, 25, 25, 6, stone);
    oval(pen, 0, -6, 21, 11.8, linear(pen, 0, -18, 0, 6, water));
    stroke(pen, disc(0, -6, 15, 8), '#ffffff80', 0.9);
    drum(pen, 0, -6, 4, 2.5, 13, stone);
    drum(pen, 0, -18, 4, 10, 4, stone);
    oval(pen, 0, -22, 8, 4.4, along(water, 1));
    for (const reach of [-15, -8, 8, 15])
      stroke(pen, `M0-24Q${reach * 0.8}-52 ${reach} ${reach % 2 ? -6 : 0}`, '#e8f8ffb0', 1.2);
  });

export const well = (tones: Tones, kind: 'tiles' | 'thatch' | 'snow'): PlaceSprite =>
  sprite(48, 50, 9, (pen, random) => {
    drum(pen, 0, 0, 12, 12, 10, STONE);
    oval(pen, 0, -10, 9, 5, '#28507c');
    stroke(pen, `M${point(-8, 0, 8)}v-20M${point(8, 0, 8)}v-20M0-24v10`, '#60381e', 1.6);
    roof(pen, random, { a: 8, b: 6, h: 29 }, { tones, rise: 7, kind });
  });

/** A ring of stones round a crater, with flowers in it. */
export const cairn = (stone: Tones, bloom: string): PlaceSprite =>
  sprite(72, 24, 22, (pen, random) => {
    haze(pen, 0, 0, 34, 20, '#28181cc0');
    times(13, (_, step) => {
      const [x, y] = [Math.cos(step * 0.483) * 27, Math.sin(step * 0.483) * 15];
      oval(pen, x, y - 2, 5.5, 4.2, ball(pen, x, y - 2, 5, stone));
    });
    times(16, () => oval(pen, random() * 30 - 15, random() * 14 - 9, 1.8, 1.5, bloom));
  });

export const deck = (tones: Tones, cap = along(tones, 1)): Place['deck'] => ({
  boards: sprite(50, 15, 15, (pen, random) => {
    fill(pen, rect(-25, -12, 50, 27), '#10204050');
    fill(pen, rect(-25, -11.5, 50, 23), along(tones, 0));
    times(8, (_, board) =>
      fill(pen, rect(board * 6.25 - 24.6, -12, 5.4, 23), along(tones, 0.65 + random() * 0.35)),
    );
  }),
  post: sprite(6, 12, 4, (pen) => {
    drum(pen, 0, 1, 1.8, 1.8, 10, tones);
    oval(pen, 0, -9, 2, 1.3, cap);
  }),
});

/** A cell of furrows. */
export const furrows = (tones: Tones, rows: number): PlaceSprite =>
  sprite(40, 20, 20, (pen) => {
    fill(pen, rect(-19.5, -19.5, 39, 39), along(tones, 0.5));
    times(rows, (_, row) => {
      const [y, deep] = [(row * 38) / rows - 19, 38 / rows];
      fill(pen, rect(-19.5, y, 39, deep), linear(pen, 0, y, 0, y + deep, [...tones, along(tones, 0)]));
    });
  });

/** A clump of stalks with heads, for a field. */
export const crop = (stalks: Tones, heads: Tones, height: number, round = false): PlaceSprite => ({
  ...sprite(32, height + 9, 7, (pen, random) =>
    times(round ? 4 : 22, (share) => {
      const [x, y] = [(random() * 2 - 1) * 11 * (1 - Math.abs(share - 0.5)), share * 9 - 4.5];
      const [topX, topY] = [x * 1.15, y - height * (0.8 + 0.2 * random())];
      stroke(pen, `M${x} ${y}L${topX} ${topY}`, along(stalks, random()), round ? 1.6 : 1.1);
      if (round) oval(pen, x + 2, y - height * 0.35, 4, 1.8, along(stalks, 1), -0.5);
      oval(pen, topX, topY, round ? 4 : 1.3, round ? 4 : 3.2, along(heads, random()));
      if (round) oval(pen, topX, topY, 1.9, 1.9, '#603414');
    }),
  ),
  sway: 0.14,
});
