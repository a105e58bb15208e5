import { disc, rect } from '../../../../terrains/place/solids';
import {
  BLUE,
  BROWN,
  DARK,
  GLASS,
  GOLD,
  GREEN,
  INK,
  OLIVE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKIN,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from './colours';
import { flat, line, moved, rod, row, shape, unturned } from './marks';
import { blinking, bob, eyes, living, type Part, part, rising, still, sway, swing } from './parts';

/** A monster's staring eyes, with the point between them at (`x`, `y`). */
const glare = (x: number, y: number): Part =>
  blinking(
    y,
    moved(
      x,
      y,
      1,
      shape(WHITE, disc(-9, 0, 8, 9) + disc(9, 0, 7, 8)),
      flat(INK, disc(-6, 1, 3.4) + disc(11, 1, 3.2)),
      line(INK, 'M-18-13l16 7m5 0 13-7', 4),
    ),
  );

const fangs = (x: number, y: number) =>
  moved(
    x,
    y,
    1,
    shape(INK, 'M-15 0q15 4 30-2-2 16-15 16T-15 0', row(4, 8, 0, flat(WHITE, 'M-16-2l4 10 4-10'))),
  );

export const snowman = living(
  84,
  rod(BROWN, 'M-18-60-42-74m9 5-2-11', 2.4),
  shape(WHITE, disc(0, -24, 31, 27)),
  shape(WHITE, disc(0, -58, 23, 20)),
  row(3, 0, 13, flat(INK, disc(6, -58, 2.6))),
  rod(TEAL, 'M-16-73q16 8 32 0M-10-70l-4 22', 7),
  part(sway(0.2, 0.6), 18, -60, rod(BROWN, 'M20-60 44-74m-9 5 2-11', 2.4)),
  part(
    // It coughs now and then.
    ({ seconds }) => ({ turn: seconds % 4 > 3.3 ? 0.1 * swing(seconds, 4) : 0 }),
    0,
    -74,
    shape(WHITE, disc(0, -91, 20, 18)),
    shape(ORANGE, 'M6-90l25 5-25 3Z'),
    rod(BROWN, 'M-24-104l-22 4', 5),
    shape(DARK, 'M-26-101l5-14q20-6 38-4l8 13Z'),
    eyes(4, -94),
  ),
);

export const hedgehog = living(
  100,
  rod(BROWN, 'M-16-3h6M14-3h6', 6),
  shape(
    BROWN,
    'M-34-8l-11-7 8-5-9-11 11-1-4-14 12 4 1-14 10 8 7-13 6 12 11-9 1 13 13-3-4 12 8 6L20-6Z',
    row(3, 13, -2, line(WOOD, 'M-22-28l-7-7M-20-13l-8-4')),
  ),
  shape(BLUE, disc(-8, -62, 16, 15)),
  shape(WOOD, disc(-7, -62, 7)),
  part(
    sway(0.07, 1.1),
    14,
    -18,
    shape(SKIN, 'M10-32q14-10 24 6l16 6Q38-2 16-6 4-16 10-32'),
    shape(SKIN, disc(13, -35, 5)),
    flat(INK, disc(49, -20, 4)),
    eyes(28, -22, 0),
  ),
);

export const camel = living(
  140,
  part(sway(0.25, 0.6), -44, -66, rod(WOOD, 'M-44-66q-12 6-10 28', 4)),
  still(
    rod(WOOD, 'M-22-50l3 24-3 20h4M24-50l3 24-2 20h4M-36-50l-3 26 2 22h5M12-50V-2h5', 8),
    shape(WOOD, 'M-46-62q0-44 16-44 10 0 15 22 6-24 16-24 14 0 18 32 16 4 14 20-6 18-40 18-38 0-39-24'),
    shape(
      RED,
      'M-28-82q14 6 26-2l4 36q-16 6-32 0Z',
      line(GOLD, 'M-30-54q16 6 32 0M-14-74l5 6-5 6-5-6Z', 2.4),
    ),
  ),
  part(
    sway(0.06, 0.3),
    24,
    -60,
    rod(WOOD, 'M26-60q24 2 18-44M34-116l-4-6', 14),
    shape(WOOD, 'M32-112q4-16 22-10l18 6q8 14-6 16H42q-10-2-10-12'),
    line(BROWN, 'M56-106h16m-4-7h1'),
    shape(RED, 'M36-122l2-14h13l3 14Z'),
    eyes(50, -113, 0),
    part(sway(0.14, 1.3), 50, -102, rod(WOOD, 'M52-100h15', 5)),
  ),
);

export const cat = living(
  70,
  part(sway(0.3, 0.5), -14, -6, rod(ORANGE, 'M-14-6q-24 0-18-30', 7)),
  still(
    shape(
      ORANGE,
      'M-19-2q-6-34 17-42 22 8 19 42Z',
      flat(WHITE, disc(6, -18, 8, 16)),
      row(3, 0, 8, line(BROWN, 'M-20-28l9 2')),
    ),
    rod(WHITE, 'M-2-2h4M10-2h4', 6),
  ),
  part(
    sway(0.1, 0.9),
    0,
    -40,
    shape(
      ORANGE,
      'M-17-54l1-22 13 10h10l13-10 1 22q0 18-19 18t-19-18',
      row(3, 5, 0, line(BROWN, 'M-3-66v6')),
    ),
    flat(PINK, 'M1-48h7l-3.5 4'),
    line(WHITE, 'M14-46l13-2m-13 5 12 3M-6-46l-15-2m15 5-14 3', 1),
    eyes(4, -53),
  ),
  part(sway(0.35, 0.9), 12, -26, rod(ORANGE, 'M12-26q14 0 10-14', 6)),
);

export const cockroach = living(
  104,
  rod(BROWN, 'M-10-26l-12 10 2 14h-8M8-26l12 10-2 14h9', 4),
  shape(BROWN, 'M-4-92Q-46-70-40-12-6-20 4-60Z', line(WOOD, 'M-18-72q-14 20-14 42')),
  shape(ORANGE, disc(2, -52, 21, 34), row(5, 0, 11, line(BROWN, 'M-20-72q24 8 44 0'))),
  part(sway(0.2, 1.2), 12, -58, rod(BROWN, 'M16-68l18 6 12-12M18-52l18 8 13-8M14-38l15 8 10-4', 4)),
  part(sway(0.13, 0.9), 6, -108, rod(BROWN, 'M0-110q-6-40-36-34M12-110q12-42 40-30', 2)),
  still(shape(BROWN, disc(6, -96, 25, 21)), moved(12, -87, 0.7, fangs(0, 0)), glare(11, -100)),
);

export const sock = living(
  104,
  part(
    sway(0.07, 0.45),
    0,
    0,
    shape(
      PURPLE,
      'M-34-132H20q-4 50 0 84 36 4 34 30Q50 2 20 0H-16q-24-2-22-30 6-50 4-102',
      row(4, 0, 24, line(GOLD, 'M-40-110q30 8 64 0', 9)),
      shape(TEAL, disc(52, -16, 20, 26) + disc(-36, -8, 22)),
      shape(RED, rect(-4, -34, 20, 18), line(WHITE, 'M0-36v6m6-6v6m6-6v6', 1.2)),
    ),
    shape(WHITE, 'M-37-144q30 6 60 0v18q-30 8-60 0Z', row(7, 8, 0, line(STEEL, 'M-31-142v20'))),
    fangs(-2, -74),
    glare(-2, -96),
  ),
  rising(-10, -144, line(GREEN, 'M0 0q-6-5 0-10t0-10', 3)),
);

const gherkin = (x: number, y: number) =>
  moved(x, y, 1, rod(GREEN, 'M0 0q-5-14 2-28', 13), row(3, 1, -10, flat(OLIVE, disc(-4, -3, 1.6))));

export const gherkins = living(
  104,
  part(sway(0.2, 0.8), 0, -60, rod(GREEN, 'M-34-60q-22-2-22-24M34-56q22 0 24-22', 11)),
  part(bob(5, 0.7), 0, 0, gherkin(-10, -92), gherkin(12, -88), shape(GOLD, 'M-30-122l56-12 2 10-56 12Z')),
  still(
    shape(
      GLASS,
      'M-26-104H26v8q14 6 14 22v60Q40 2 0 2t-40-16v-60q0-16 14-22Z',
      flat(OLIVE, 'M-37-82q37 10 74 0V-14q-37 28-74 0'),
      row(4, 18, 0, gherkin(-26, -10)),
      line('#ffffffa0', 'M-31-76v52', 4),
    ),
    shape(WHITE, rect(-20, -28, 40, 17)),
    unturned(line(RED, 'M-10-24v9M-2-20c-6 0-4-6 0-4v9M6-20c-8-6 8-6 0 0s8 6 0 0M12-24h5l-3 9', 1.4)),
    fangs(5, -50),
    glare(5, -68),
  ),
);
