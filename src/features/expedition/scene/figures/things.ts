import { disc, rect } from '../../../../terrains/place/solids';
import {
  BROWN,
  DARK,
  GLASS,
  GOLD,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  RED,
  SKIN,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from './colours';
import { flat, glow, group, line, type Mark, moved, onEnd, onFront, rod, row, shape, solid } from './marks';
import {
  blinking,
  bob,
  breathe,
  type Content,
  eyes,
  type Figure,
  glowing,
  large,
  living,
  type Motion,
  onlyIn,
  part,
  rising,
  spin,
  still,
  sway,
  swing,
  thing,
} from './parts';
import { face, oldWoman } from './person';

/** A box that twitches while it is shut. Opened, it throws off its lid and shines. */
function container(body: Mark, ...lid: Content[]): Figure {
  const twitch: Motion = ({ seconds }) => ({ turn: seconds % 3 > 2.5 ? 0.03 * swing(seconds, 6) : 0 });
  const opened = (action: number) => 1 - (1 - Math.min(1, action * 2.4)) ** 3;
  const lift: Motion = ({ action }) => ({
    x: -12 * opened(action),
    y: -46 * opened(action),
    turn: -0.55 * opened(action),
  });
  const shine: Motion = ({ action }) => ({ alpha: opened(action), tall: opened(action) });
  return thing(
    120,
    part(
      twitch,
      0,
      0,
      body,
      flat(INK, 'M-45-44 0-70 45-44 0-18'),
      part(lift, 0, -50, ...lid),
      glowing(
        part(
          shine,
          0,
          -30,
          flat('#ffe88060', 'M-42-44-60-130-22-60-14-146 4-64 30-142 24-58 66-120 42-44 0-20'),
          glow('#ffe060ff', 0, -48, 44),
          rising(-18, -50, COIN),
          rising(14, -66, COIN),
        ),
      ),
    ),
  );
}

const COIN = shape(GOLD, disc(0, 0, 6));
const PLANKS = group(
  row(3, 0, 11, line(BROWN, 'M2-33H48', 1)),
  line(BROWN, rect(3, -41, 44, 38), 4),
  flat(RED, 'M25-36l10 13h-6v14h-8v-14h-6'),
);
const LEAF = shape(ORANGE, 'M0 0q4-12 18-8Q14 4 0 0');

export const crate = container(
  group(
    solid(WOOD, 50, rect(-25, -44, 50, 44)),
    onFront(50, moved(-25, 0, 1, PLANKS)),
    onEnd(50, 25, PLANKS),
  ),
  solid(WOOD, 54, rect(-27, -50, 54, 6)),
  row(3, 13, -7.5, line(BROWN, 'M-40-58l53 31', 1)),
  onlyIn('autumn', row(3, 22, -7, moved(-34, -44, 1, LEAF), moved(-22, -30, 0.8, LEAF))),
  onlyIn('winter', shape(WHITE, 'M-50-52Q-20-84 0-82t50 30Q20-22 0-24t-50-28')),
);

const BANDS = row(2, 34, 0, line(GOLD, 'M-17 0v-80', 6));
export const chest = container(
  group(
    solid(BROWN, 50, rect(-25, -44, 50, 44), BANDS),
    onEnd(
      50,
      25,
      line(GOLD, rect(3, -41, 44, 38), 4),
      shape(GOLD, rect(18, -42, 14, 18)),
      line(INK, 'M25-35v6', 3),
    ),
  ),
  solid(RED, 52, 'M-26-44c0-32 52-32 52 0Z', line(GOLD, 'M-24-46c2-27 46-27 48 0Z', 5)),
);

export const signpost = thing(
  64,
  rod(BROWN, 'M0 0V-112', 7),
  part(
    sway(0.04, 0.4),
    0,
    -96,
    shape(WOOD, 'M-20-106H26l12 10-12 10H-20Z', line(BROWN, 'M-12-96h10m6 0h18', 3)),
  ),
  part(
    sway(0.04, 0.3),
    0,
    -70,
    shape(WHITE, 'M20-80H-26l-12 10 12 10H20Z', line(RED, 'M-22-70h18m6 0h10', 3)),
  ),
);

const FLAME = 'M0-6Q-28-10-14-38l6 8Q-10-48 4-60q0 18 12 26Q26-10 0-6';
export const campfire = thing(
  60,
  row(4, 15, 0, shape(STEEL, disc(-23, 0, 8, 6))),
  rod(BROWN, 'M-20-4 18-14M20-4-18-14', 8),
  glowing(
    part(
      breathe(0.12, 2.3),
      0,
      -6,
      glow('#ffa83890', 0, -24, 48),
      flat(ORANGE, FLAME),
      moved(0, -3, 0.6, flat(GOLD, FLAME)),
    ),
  ),
  rising(2, -56),
);

export const stone = thing(
  50,
  shape(STEEL, 'M-22-2l3-20 16-11 19 8 7 22Q0 6-22-2', line(WHITE, 'M-14-20l12 4 12-7', 1.4)),
);

const wheel = (x: number) =>
  part(spin, x, -13, moved(x, -13, 1, shape(DARK, disc(0, 0, 14)), line(STEEL, 'M-8 0H8M0-8V8', 3)));

export const rover = living(
  124,
  rising(-52, -6, glow('#f8c8a0e0', 0, 0, 18)),
  part(
    bob(0.8, 6),
    0,
    0,
    rod(STEEL, 'M-34-14l14-18L0-14M-20-32H22l12 18M24-52V-88M-30-56l-6-28', 4),
    shape(WHITE, 'M-42-56H38l6 12-6 14H-38Z', flat(GOLD, rect(-30, -48, 26, 12)), line(RED, 'M8-42h22', 4)),
    shape(NAVY, 'M-56-58l10-12H12L4-58Z', row(4, 12, 0, line(GLASS, 'M-44-58l9-12', 1))),
    shape(WHITE, 'M-50-86q12 14 26-8Z'),
    part(
      sway(0.18, 0.25),
      24,
      -86,
      shape(WHITE, rect(8, -108, 40, 24)),
      shape(GLASS, disc(20, -96, 8) + disc(38, -96, 8)),
      eyes(30, -95, 9),
    ),
  ),
  ...[-34, 0, 34].map(wheel),
);

const LIGHTS = (color: string) =>
  onEnd(56, 42, row(4, 0, 22, row(3, 14, 0, flat(color, disc(14, -104, 3.4)))));
export const computer = large(
  190,
  solid(
    STEEL,
    56,
    rect(-42, -124, 84, 124),
    shape(DARK, rect(-35, -114, 70, 58)),
    row(3, 0, 9, row(7, 10, 0, flat(WHITE, rect(-33, -44, 7, 6)))),
  ),
  LIGHTS(DARK),
  glowing(part(({ seconds }) => ({ alpha: 0.6 + 0.4 * swing(seconds, 1) }), 0, 0, LIGHTS(GOLD))),
  glowing(
    still(
      onFront(
        56,
        flat('#104838', rect(-30, -109, 60, 48)),
        glow('#48ffb060', 0, -85, 44),
        line('#48ffb0', 'M-12-71h24', 4),
      ),
    ),
  ),
  glowing(blinking(-74, onFront(56, line('#48ffb0', 'M-14-98v10M14-98v10', 7)))),
);

const saucepan = (color: string, x: number, y: number) =>
  still(
    moved(
      x,
      y,
      1,
      shape(color, 'M-14-18V0q14 10 28 0v-18Z'),
      shape(STEEL, disc(0, -18, 15, 7)),
      flat(INK, disc(0, -21, 3)),
    ),
    rising(x, y - 24),
  );

export const stove = thing(
  120,
  solid(
    WHITE,
    54,
    rect(-28, -56, 56, 56),
    shape(DARK, rect(-20, -38, 40, 30)),
    row(4, 12, 0, flat(RED, disc(-18, -47, 3))),
  ),
  saucepan(GOLD, 0, -68),
  saucepan(RED, -24, -53),
  saucepan(TEAL, 20, -50),
);

export const bath = thing(
  150,
  rod(STEEL, 'M58-50v-78q0-14-18-12', 5),
  shape(GOLD, 'M26-128q2-18 22-10Z'),
  part(bob(2, 3), 0, 0, line(GLASS, 'M26-122l-8 18m16-22-3 24m10-28v22', 2)),
  part(
    () => ({ x: -22, y: 14 }),
    0,
    0,
    face(SKIN, shape(WHITE, disc(-8, -110, 13, 9) + disc(8, -113, 11, 9))),
  ),
  still(
    row(5, 22, 0, shape(WHITE, disc(-44, -53, 14, 11))),
    shape(GOLD, 'M14-68q6 4 14-2c-6-16 16-16 12-2q2 12-12 12t-14-8'),
    flat(RED, 'M40-79l8 3-8 3'),
    rod(GOLD, 'M-38-12l-6 10M38-12l6 10', 7),
    shape(GLASS, 'M-62-48Q-62-6-30-8H30q32 2 32-40Z'),
    rod(WHITE, 'M-64-48H64', 8),
  ),
  rising(-50, -70),
  rising(10, -80),
);

const seated = (x: number, sitter: Figure) =>
  part(() => ({ x, y: -8, wide: 0.85, tall: 0.85 }), 0, 0, sitter);
export const bench = thing(
  150,
  rod(DARK, 'M-58 0v-66M58 0v-66', 5),
  row(3, 0, 18, rod(GREEN, 'M-68-64H68', 10)),
  seated(-34, oldWoman(TEAL, ORANGE)),
  seated(28, oldWoman(NAVY, RED)),
);
