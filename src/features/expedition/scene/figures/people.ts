import { disc, rect } from '../../../../terrains/place/solids';
import {
  BLUE,
  BROWN,
  DARK,
  GOLD,
  GREEN,
  INK,
  NAVY,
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
import { flat, group, line, rod, row, shape } from './marks';
import { eyes, type Figure, living, part, rising, sway, swing } from './parts';
import { BUTTONS, face, GLASSES, headscarf, hero, inHand, oldWoman, person, wave } from './person';

const BROWS = line(INK, 'M-8-97l9 4m9 0 8-4', 2.6);
const moustache = (color: string) => shape(color, 'M6-81q-9-3-14 7 9 1 14-3 5 4 13 3-4-10-13-7');
const cap = (color: string) =>
  group(shape(color, 'M-23-96q-2-20 22-19 24 0 26 16Z'), rod(color, 'M2-99H29', 4));

const stripes = (color: string) => row(6, 0, 8, line(color, 'M-30-62q30 7 60 0', 3));
const apron = (color: string) => shape(color, 'M-7-60h22l6 46H-13Z', line(BROWN, 'M-2-40v9h13v-9Z', 1.2));

export const sapper = hero({
  coat: ORANGE,
  legs: NAVY,
  clothes: [line(WHITE, 'M-22-42q22 6 44 0M-7-66v25M12-66v25', 4), line(BROWN, 'M-22-27q22 6 44 0', 5)],
  head: [
    shape(
      OLIVE,
      'M-26-94q-1-26 26-26t26 23q-26-5-52 3',
      line(WHITE, 'M3-103v-12', 1.6),
      flat(RED, 'M4-116l10 4-10 4'),
    ),
    rod(OLIVE, 'M-27-93q28-9 56-4', 4),
  ],
  held: [rod(WHITE, 'M-2 16 4-46', 2.4), shape(RED, 'M5-47q10 1 24 11-14 1-26 8Z')],
});

export const tenant = hero({
  coat: WHITE,
  legs: BLUE,
  clothes: [stripes(BLUE)],
  head: [shape(BROWN, 'M-22-82q-9-16 2-25l-3-7 11 2 5-8 6 7 11-5v7q11 3 11 12-20-7-36-2Z'), BROWS],
  held: [inHand('slipper')],
});

export const shopkeeper = person({
  coat: PURPLE,
  girth: 26,
  clothes: [apron(WHITE)],
  head: [shape(ORANGE, disc(2, -102, 17, 7)), headscarf(RED), flat(GOLD, disc(-17, -76, 3.4))],
  arm: wave,
});

export const storekeeper = person({
  coat: NAVY,
  girth: 23,
  clothes: [apron(WOOD)],
  head: [cap(BROWN), moustache(STEEL)],
  held: [shape(WHITE, rect(-3, -24, 20, 27), row(3, 0, 6, line(NAVY, 'M2-18h10', 1.4)))],
});

export const inspector = person({
  coat: NAVY,
  clothes: [line(BROWN, 'M-14-66 20-30', 4), BUTTONS, shape(BROWN, rect(6, -38, 16, 14))],
  head: [
    shape(
      NAVY,
      'M-21-98-29-112q26-14 56-9l-5 22Z',
      line(RED, 'M-24-101H24', 6),
      flat(GOLD, disc(7, -111, 4)),
    ),
    rod(INK, 'M0-98q16-2 28 3', 3),
    moustache(DARK),
  ],
  held: [shape(WHITE, 'M-3-3 2-28l15 3L12 0Z', line(RED, 'M4-20l9 2m-10 6 9 2'))],
});

export const geologist = person({
  coat: TEAL,
  clothes: [stripes(WHITE)],
  head: [
    shape(BROWN, 'M-21-86q8 8 26 5 12 1 18-4 2 24-18 25-24-1-26-26', line(PINK, 'M1-75q5 3 9 0', 3)),
    shape(RED, 'M-24-95q0-22 24-22t23 20Z'),
    shape(WHITE, disc(-2, -120, 6)),
    rising(38, -96, group(flat(WHITE, disc(0, 0, 4, 3)), line(WHITE, 'M3 0v-13l6 4'))),
  ],
  held: [
    rod(BROWN, 'M-24 12 16-9', 4),
    shape(ORANGE, 'M-18 1q-8-6-14 3-18-2-14 15t21 8q14-4 7-26'),
    flat(INK, disc(-27, 13, 4)),
  ],
  arm: sway(0.08, 1.5),
});

export const doctor = person({
  coat: WHITE,
  legs: TEAL,
  clothes: [line(DARK, 'M-8-66q-2 24 12 20t9-20M4-46v7'), flat(STEEL, disc(4, -37, 4))],
  head: [
    GLASSES,
    shape(WHITE, 'M-22-97v-23q22-7 44 0v22q-22-4-44 1', line(TEAL, 'M4-116v11m-5.5-5.5h11', 3.6)),
  ],
  held: [shape(BROWN, rect(-13, 4, 28, 20), line(WHITE, 'M1 9v10m-5-5h10', 3))],
});

export const granny = oldWoman(PINK, BLUE);

export const commuter = person({
  coat: WOOD,
  clothes: [flat(WHITE, 'M-5-68 5-46 13-68'), line(RED, 'M4-63l1 13', 4)],
  head: [
    shape(DARK, 'M-19-100q0-25 19-19 20-6 20 19Z', line(RED, 'M-20-104H20', 4)),
    rod(DARK, 'M-29-98q30-4 60-1', 4),
  ],
  held: [shape(BROWN, rect(-14, 5, 30, 22), line(GOLD, 'M1 11v4', 4))],
});

export const martian = person({
  coat: PURPLE,
  legs: GREEN,
  skin: GREEN,
  girth: 14,
  clothes: [shape(GOLD, disc(3, -45, 6))],
  head: [
    eyes(5, -100, 0),
    part(
      sway(0.16, 0.8),
      0,
      -104,
      rod(GREEN, 'M-8-108l-8-16M10-108l7-16', 2.4),
      shape(PINK, disc(-17, -127, 5) + disc(18, -127, 5)),
    ),
  ],
  arm: wave,
});

export const neighbour = person({
  coat: WHITE,
  legs: NAVY,
  girth: 28,
  clothes: [flat(SKIN, 'M-9-68q12 22 22 0M-30-30q30 8 60 0v20h-60'), flat(WOOD, disc(12, -43, 4, 3))],
  head: [
    flat('#4c4c6840', disc(4, -74, 17, 8)),
    BROWS,
    shape(WHITE, 'M0-78h13v5H0Z'),
    rod(DARK, 'M-21-92q2-24 26-21 14 2 17 12', 4),
    shape(RED, disc(-21, -87, 8, 11)),
  ],
  held: [
    rod(STEEL, 'M24-14H58', 3),
    rod(DARK, 'M0 8 2-12H30', 8),
    rod(TEAL, 'M-5-14H18', 16),
    row(4, 6, 0, line(INK, 'M37-12l3-4', 1.2)),
  ],
  arm: ({ seconds }) => ({ x: swing(seconds, 9), turn: 0.03 * swing(seconds, 7) }),
});

const plumber = person({
  coat: STEEL,
  legs: OLIVE,
  girth: 29,
  clothes: [
    shape(OLIVE, 'M-32-42h20v-26h6v14h18v-14h6v26h14v30h-64Z'),
    flat(GOLD, disc(-7, -49, 2.4) + disc(13, -49, 2.4)),
  ],
  head: [
    shape(
      GOLD,
      'M-21-101l-6-28 15 12 11-17 12 17 16-12-5 28q-22-5-43 0',
      row(3, 13, 0, flat(RED, disc(-12, -109, 3))),
    ),
    BROWS,
    shape(ORANGE, 'M-21-86q8 8 26 5 12 1 18-4 4 22-18 36-26-12-26-37', line(INK, 'M-1-73q7-5 13 0', 3)),
    shape(PINK, disc(7, -82, 5, 4)),
  ],
  held: [rod(RED, 'M-2 14 5-32', 6), shape(STEEL, 'M1-28q-18-14-3-30l3 15h9l5-14q12 18-6 30Z')],
});
export const king: Figure = {
  ...part(
    () => ({ wide: 1.2, tall: 1.2 }),
    0,
    0,
    part(
      sway(0.03, 0.5),
      0,
      -68,
      shape(PURPLE, 'M-16-68Q-44-50-48-6q40 10 80-2L16-68', line(WHITE, 'M-48-7q40 10 80-2', 10)),
    ),
    plumber,
  ),
  width: 110,
  turns: true,
};

export const genie = living(
  100,
  shape(STEEL, 'M-6-26q-26 0-28 12 2 14 28 12Z'),
  shape(GOLD, disc(-5, -14, 7, 13)),
  part(
    ({ seconds }) => ({ turn: 0.05 * swing(seconds, 0.3), tall: 1 + 0.03 * swing(seconds, 0.5) }),
    0,
    -14,
    shape(
      BLUE,
      'M0-14q22-6 4-20-28-14-26-52 22-14 46 0 4 20-6 34 18 32-18 38',
      line(RED, 'M-24-56q22 8 46 0', 8),
    ),
    rod(BLUE, 'M-21-84q-14 16 4 16H14M22-84q14 12-4 12H-8', 10),
    line(GOLD, 'M-2-76v8M8-71v7', 4),
    part(
      () => ({ y: -22 }),
      0,
      0,
      face(
        BLUE,
        shape(DARK, 'M0-70h12q2 12-8 16Z'),
        rod(PINK, 'M6-114q0-16 12-20', 6),
        shape(
          WHITE,
          'M-25-94q-10-28 25-28t25 26q-14-2-19-7-10 8-31 9',
          line(STEEL, 'M-22-110l26 7 18-10', 1.4),
        ),
        shape(RED, disc(6, -108, 5)),
      ),
    ),
  ),
  rising(-30, -40, flat(GOLD, 'M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2')),
);
