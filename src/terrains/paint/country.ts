import type { Sprite } from '../terrain';
import { along, at, between, fill, haze, linear, oval, radial, stroke, times } from './pen';
import { SHADOW, type Tones } from './plants';

/** One cell's length of dry stone wall. */
export const stoneWall = (stone: Tones): Sprite => ({
  width: 50.5,
  above: 21,
  below: 3,
  paint(pen, random) {
    fill(pen, 'M-26 1V-14H26V1', along(stone, 0));
    times(3, (_, row) => {
      times(5, (_, step) => {
        const [x, y] = [-25 + step * 12.5 + (row % 2) * 6, -2 - row * 6];
        const tones = [along(stone, between(random, 0.65, 1)), along(stone, 0.3)];
        oval(pen, x, y, 6.3, between(random, 3, 3.8), linear(pen, x - 2, y - 3, x + 2, y + 5, tones));
      });
    });
  },
});

export const PUMPKINS: Sprite = {
  width: 48,
  above: 29,
  below: 7,
  paint(pen) {
    haze(pen, 2, 0, 23, 7, SHADOW);
    for (const [x, y, scale] of [
      [-6, -1, 1],
      [13, 3, 0.62],
    ] as const) {
      at(pen, x, y, scale, () => {
        stroke(pen, 'M0-18Q0-24 4-25', '#5a6428', 3);
        for (const rib of [-8.5, 8.5, -4.5, 4.5, 0]) {
          oval(
            pen,
            rib,
            -10,
            6,
            10.5 - Math.abs(rib) * 0.15,
            radial(pen, rib - 2, -14, 14, ['#ffc454', '#f58218', '#a83c0c']),
          );
        }
      });
    }
  },
};

export const HAYSTACK: Sprite = {
  width: 52,
  above: 50,
  below: 7,
  paint(pen, random) {
    const straw = ['#96601c', '#dca83c', '#fce488'];
    haze(pen, 3, 0, 25, 7, SHADOW);
    stroke(pen, 'M0-30V-48', '#5a3c24', 1.6);
    fill(pen, 'M-20 0C-22-24-8-40 0-40S22-24 20 0Q0 8-20 0', linear(pen, 18, 0, -14, -26, straw));
    times(90, () => {
      const [side, down] = [between(random, -1, 1), random()];
      const x = side * 19 * Math.sqrt(down);
      stroke(
        pen,
        `M${x} ${down * 36 - 39}l${side * 2} 6`,
        along(straw, 0.55 - side * 0.35 + between(random, -0.2, 0.2)),
        0.7,
      );
    });
  },
};

export const SHEEP: Sprite = {
  width: 24,
  above: 15,
  below: 3,
  paint(pen) {
    haze(pen, 2, 0, 10, 3, SHADOW);
    stroke(pen, 'M-4 0V-5M4 0V-5', '#3c3434', 1.4);
    oval(pen, 0, -8, 8, 5.4, linear(pen, 0, -12, 2, -2, ['#ffffff', '#c8ccd4']));
    oval(pen, -8.5, -6, 2.2, 2.9, '#3c3434', 0.5);
  },
};

export const SNOWMAN: Sprite = {
  width: 52,
  above: 58,
  below: 6,
  paint(pen) {
    haze(pen, 4, 0, 20, 6, '#3a5a9a66');
    stroke(pen, 'M-8-27-22-35M-17-32-19-39M8-27 22-33M17-31 22-28', '#5a3c28', 1.4);
    for (const [y, radius] of [
      [-10, 13.5],
      [-26, 10],
      [-40, 7.5],
    ] as const) {
      oval(
        pen,
        0,
        y,
        radius,
        radius,
        radial(pen, -radius / 3, y - radius / 3, radius * 1.5, ['#ffffff', '#f0f4ff', '#98b0e0']),
      );
    }
    stroke(pen, 'M-7-34Q0-30 7-34M4-32 6-23', '#18948c', 3.2);
    fill(pen, 'M-9-45H9V-47.5H5.5V-56H-5.5V-47.5H-9Z', '#2c2c40');
    fill(pen, 'M0-41-9-38.5 0-38', '#ff8420');
    for (const [x, y] of [
      [-3, -42.5],
      [2.5, -42.5],
      [-1, -26],
      [-1, -21],
      [-1, -12],
    ] as const)
      oval(pen, x, y, 1, 1, '#2c2c40');
  },
};

/** Seen from above, heading up. */
export const bird = (wings: Tones, breast: string): Sprite => ({
  width: 32,
  above: 10,
  below: 13,
  paint(pen) {
    fill(pen, 'M-1.5 3-4 12.5 0 10 4 12.5 1.5 3', along(wings, 0));
    fill(
      pen,
      'M0-4Q8-9 15.5 0L11 0 9 2 6 1.5 0 4-6 1.5-9 2-11 0-15.5 0Q-8-9 0-4',
      radial(pen, 0, -2, 15, wings.toReversed()),
    );
    oval(pen, 0, -0.5, 3.4, 6, breast);
    oval(pen, 0, -6, 2.6, 2.6, along(wings, 0));
    fill(pen, 'M-1-8 0-10 1-8', '#ffc040');
  },
});

export const SNOWFLAKE: Sprite = {
  width: 12,
  above: 6,
  below: 6,
  paint(pen) {
    for (const [color, width] of [
      ['#7c9cd866', 1.7],
      ['#ffffff', 0.8],
    ] as const) {
      times(6, (_, arm) =>
        at(
          pen,
          0,
          0,
          1,
          () => stroke(pen, 'M0 0V-5M-1.4-4.2 0-2.8 1.4-4.2', color, width),
          (arm * Math.PI) / 3,
        ),
      );
    }
  },
};
