import { ROCKET } from '../../../../terrains/paint/outpost';
import { fir as firTree } from '../../../../terrains/paint/plants';
import { cottage as house, WHITEWASH } from '../../../../terrains/place/houses';
import { disc, rect } from '../../../../terrains/place/solids';
import { stall as counter, streetLamp } from '../../../../terrains/place/street';
import {
  BLUE,
  BROWN,
  DARK,
  GLASS,
  GOLD,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SKIN,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from './colours';
import { flat, line, type Mark, moved, onEnd, onFront, rod, row, shape, solid } from './marks';
import {
  blinking,
  bob,
  borrowed,
  type Content,
  type Figure,
  glowing,
  large,
  onlyIn,
  part,
  rising,
  still,
  sway,
} from './parts';
import { inHand } from './person';

const SIX = line(INK, 'M3-7C-7-8-7 7 0 7s5-11-4-7', 2.4);

/** Its nose is at the lower right. `wall` is painted on its long side. */
function vehicle(color: string, back: number, wall: Mark[], ...more: Content[]): Figure {
  const wheels = row(
    2,
    back + 14,
    0,
    shape(DARK, disc(24 - back, -12, 14)),
    shape(WHITE, disc(24 - back, -12, 6)),
  );
  return large(
    back + 90,
    part(
      bob(0.6, 2.5),
      0,
      0,
      solid(color, 54, `M${-back}-12V-50H58q6 0 6 8v30Z`),
      solid(WHITE, 54, `M${-back}-50V-80q0-12 12-12H44q10 0 13 10l6 32Z`),
      onFront(54, shape(GLASS, 'M30-82H48l6 26H30Z'), line(INK, 'M32-44h7'), ...wall, wheels),
      onEnd(
        54,
        64,
        shape(GLASS, 'M4-56H48L42-88H-1Z', line(WHITE, 'M10-62l6-20m2 20 4-13')),
        row(2, 34, 0, shape(GOLD, disc(10, -35, 6))),
        row(3, 0, 5, line(INK, 'M21-36h12')),
        rod(STEEL, 'M-1-15H55', 6),
      ),
      ...more,
    ),
    onlyIn('winter', onFront(58, rod(RED, 'M-66 2H70q12 0 14-12', 5))),
    rising(-back - 36, -30),
  );
}

export const van = vehicle(
  TEAL,
  60,
  [
    shape(BROWN, rect(-50, -80, 70, 34)),
    ...[RED, GOLD, GREEN, BLUE].map((color, place) =>
      shape(color, rect(place * 16 - 44, -62 + (place % 2) * 4, 10, 16)),
    ),
    rod(WOOD, 'M-54-44H22', 5),
    shape(WHITE, 'M-50-90H22l-8 22H-62Z', row(4, 19, 0, flat(RED, 'M-50-90h10l-11 22h-10'))),
  ],
  moved(-14, -102, 0.55, solid(WOOD, 44, rect(-30, -34, 60, 34), line(BROWN, 'M-15 0v-34M15 0v-34', 4))),
);

export const bus = vehicle(
  GOLD,
  92,
  [
    row(
      4,
      28,
      0,
      shape(
        GLASS,
        rect(-84, -82, 23, 26),
        shape(SKIN, disc(-72, -64, 8)),
        flat(BROWN, 'M-81-66q9-15 18 0'),
        flat(INK, disc(-74, -63, 1.2) + disc(-68, -63, 1.2)),
      ),
    ),
    line(RED, 'M-90-36H58', 5),
  ],
  onEnd(54, 50, shape(WHITE, rect(13, -112, 28, 24)), moved(27, -100, 1.2, SIX)),
);

export const shelter = large(
  130,
  moved(
    18,
    -10,
    1,
    solid(
      GLASS,
      4,
      rect(-44, -92, 88, 92),
      line(TEAL, 'M-44-14H44', 30),
      line(DARK, 'M-43 0v-92M43 0v-92', 5),
      flat(WHITE, rect(-26, -80, 22, 28)),
      row(3, 0, 7, line(NAVY, 'M-22-73h14', 1.4)),
    ),
  ),
  moved(8, -5, 1, solid(WOOD, 16, 'M-38-30h76v6h-6V0h-5v-24h-54V0h-5v-24h-6Z')),
  onFront(40, rod(DARK, 'M-44 0v-92M44 0v-92', 4)),
  solid(RED, 50, 'M-52-90q52-26 104 0v5q-52-22-104 0Z'),
  rod(STEEL, 'M72 14V-120', 4),
  onlyIn('winter', solid(WHITE, 46, 'M-48-94q48-32 96 0-48-20-96 0')),
  part(sway(0.05, 0.5), 72, -108, shape(GOLD, disc(72, -124, 16)), moved(72, -124, 1.3, SIX)),
);

export const tent = large(
  130,
  solid(
    GOLD,
    76,
    'M-46 0-40-40 0-88 40-40 46 0Z',
    flat(INK, 'M-20 0 0-64 20 0'),
    shape(ORANGE, 'M0-66Q-8-30-30-20l8 20Q-4-30 0-66Q8-30 30-20L22 0Q4-30 0-66'),
  ),
  rod(BROWN, 'M-38-66v-44', 3),
  part(sway(0.14, 0.9), -38, -102, shape(RED, 'M-37-110l26 7-26 8Z')),
);

const WINDOWS = (color: string, x: number) =>
  row(3, 0, 26, row(3, 20, 0, shape(color, rect(x, -114, 11, 15))));
export const flats = large(
  140,
  solid(
    PINK,
    66,
    rect(-35, -124, 70, 124),
    WINDOWS(NAVY, -26),
    shape(BROWN, rect(-11, -32, 22, 32)),
    rod(TEAL, 'M-16-35h32', 4),
  ),
  onEnd(66, 35, WINDOWS(NAVY, 7), shape(INK, 'M14 0v-18q19-22 38 0V0Z')),
  solid(STEEL, 70, rect(-37, -129, 74, 5)),
  line(DARK, 'M10-130v-30m-10 2 20 6m-20 2 20 6'),
  glowing(still(onFront(66, row(2, 40, 26, flat(GOLD, rect(-26, -114, 11, 15)))))),
  glowing(blinking(4, onEnd(66, 35, flat(GOLD, 'M21-20l10 5-8 3M45-20l-10 5 8 3')))),
);

const VALVE = line(RED, `${disc(0, 0, 15)}M-15 0H15M0-15V15`, 4.4);
export const pipes = large(
  100,
  rod(TEAL, 'M36 4V-74q0-12-12-12H-60', 11),
  rod(STEEL, 'M-34 0v-112q0-14 14-14H6q14 0 14 14V-6', 17),
  row(2, 0, 64, rod(DARK, 'M-44-96h20M10-102h20', 5)),
  shape(WHITE, disc(-7, -140, 12)),
  part(sway(0.9, 0.7), -7, -140, line(RED, 'M-7-140v-8')),
  part(sway(0.3, 0.2), -34, -62, moved(-34, -62, 1, VALVE)),
  rising(-66, -88),
);

export const throne = large(
  110,
  row(2, 0, 44, rod(STEEL, 'M-48-96H48', 7)),
  ...[-40, 40, -20, 20, 0].map((x) => rod(WHITE, `M${x}-30V${Math.abs(x) * 0.8 - 136}`, 15)),
  shape(RED, disc(0, -42, 52, 14)),
  row(7, 16, 0, rod(WHITE, 'M-48-30V0', 12)),
  part(sway(0.3, 0.2), 0, -150, moved(0, -150, 1, VALVE)),
  rising(48, -106),
);

const diamond = (color: string, size: number) => moved(0, -76, size, flat(color, 'M-40 0 0-30 40 0 0 30'));
export const carpet = large(
  120,
  onFront(
    0,
    rod(DARK, 'M-62 0v-130H62V0', 4),
    row(14, 8, 0, line(WHITE, 'M-52-24v8')),
    shape(
      RED,
      rect(-54, -130, 108, 106),
      line(NAVY, rect(-46, -122, 92, 90), 8),
      line(GOLD, rect(-40, -116, 80, 78), 1.6),
    ),
    ...[GOLD, NAVY, WHITE, RED].map((color, step) => diamond(color, 0.9 - step * 0.21)),
  ),
);

export const parasol = large(
  100,
  part(
    sway(0.025, 0.4),
    0,
    0,
    rod(WHITE, 'M0 0 8-140', 4),
    shape(
      WHITE,
      'M-54-114q14-44 62-40t58 46q-60 12-120-6',
      flat(
        RED,
        'M8-156Q-40-150-56-110h24Q-24-144 8-156-8-130-8-100h30q2-30-14-56 36 20 36 56h26q-6-56-62-56',
      ),
    ),
  ),
);

const roof = { tones: ['#7c2820', '#cc4c2c', '#f88c54'], rise: 17, kind: 'tiles' } as const;
const NEEDLES = ['#0c3c40', '#187060', '#58c090'];
export const cottage = large(130, borrowed(house({ walls: WHITEWASH, roof, trim: BLUE }), 2));
export const stall = large(
  150,
  borrowed(counter(RED, [WOOD]), 3.6),
  still(
    ...(['blowtorch', 'shocker', 'stapler'] as const).map((ware, place) =>
      moved(place * 24 - 46, place * 13 - 34, 0.6, inHand(ware)),
    ),
  ),
);
export const lamp = large(50, borrowed(streetLamp(DARK), 3.6));
export const fir = large(90, part(sway(0.015, 0.3), 0, 0, borrowed(firTree(NEEDLES), 1.25)));
export const rocket = large(90, borrowed(ROCKET, 1.3));
