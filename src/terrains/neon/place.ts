import type { Random } from '../../core/random';
import { palm } from '../paint/arid';
import { along, faded, fill, haze, linear, stroke, TURN, times } from '../paint/pen';
import { bothWays } from '../place/houses';
import { type Cuboid, disc, drum, point, rect, sharper, sprite, walls } from '../place/solids';
import { cairn, deck } from '../place/street';
import { person } from '../place/travellers';
import type { Place, PlaceSprite } from '../place/types';
import type { Pen } from '../terrain';
import { CYAN, LEMON, PINK } from './sprites';

const GLASS = ['#0a0628', '#1c1054', '#38248c'];
const VIOLET = '#a070ff';
const MINT = '#48ffb0';
const AMBER = '#ffb038';

/** Everything here is a light, so it needs no second painting for the night. */
const glowing = (...args: Parameters<typeof sprite>): PlaceSprite => ({ ...sprite(...args), glows: true });

function tube(pen: Pen, path: string, color: string, width = 1): void {
  for (const spread of [7, 3.5]) stroke(pen, path, faded(color, 0.24), width + spread);
  stroke(pen, path, color, width + 1.4);
  stroke(pen, path, '#ffffffd0', width * 0.8);
}

/** A glass block with lit windows and a lit rim. */
function storeys(pen: Pen, random: Random, box: Cuboid, color: string, panes: string): void {
  const { x = 0, y = 0, z = 0, a, b, h } = box;
  const facing = (width: number, height: number, isFront: boolean) => {
    fill(
      pen,
      rect(0, -height, width, height),
      linear(pen, 0, 0, 0, -height, [faded(color, z ? 0.2 : 0.7), faded(color, 0.14), faded(color, 0.3)]),
    );
    const columns = Math.round(width / 6);
    times(columns * Math.floor(height / 7), (_, pane) => {
      const path = rect(
        1.5 + ((pane % columns) * (width - 1)) / columns,
        4 - height + 7 * Math.floor(pane / columns),
        4,
        4,
      );
      fill(pen, path, faded(panes, random() < 0.6 ? (isFront ? 1 : 0.65) : 0.14));
    });
  };
  walls(pen, box, GLASS, facing, along([GLASS[1] ?? '', color], 0.45));
  const corner = (dx: number, dy: number) => point(x + dx * a, y + dy * b, z + h);
  stroke(pen, `M${corner(1, 1)}v${h}`, faded(color, 0.7), 0.8);
  tube(pen, `M${corner(-1, -1)}${corner(1, -1)}${corner(1, 1)}${corner(-1, 1)}Z`, color);
}

/** Blocks of these heights, each narrower than the one below, under an aerial. */
function tower(color: string, panes: string, ...heights: number[]): PlaceSprite {
  const top = heights.reduce((sum, h) => sum + h);
  return glowing(76, top + 26, 22, (pen, random) => {
    let z = 0;
    heights.forEach((h, tier) => {
      storeys(pen, random, { z, a: 16 - tier * 4.5, b: 16 - tier * 4.5, h }, color, panes);
      z += h;
    });
    if (heights.length > 1) tube(pen, `M0 ${-top}v-19`, panes, 0.7);
    else tube(pen, disc(0, -top, 12, 7), panes, 0.6);
  });
}

/** A mast through rings of light. */
const needle = (color: string, rings: string, h: number): PlaceSprite =>
  glowing(84, h + 8, 24, (pen, random) => {
    storeys(pen, random, { a: 18, b: 18, h: 15 }, color, rings);
    haze(pen, 0, -h * 0.62, 40, h * 0.36, faded(color, 0.4));
    drum(pen, 0, -15, 13, 3, h * 0.7, GLASS, [VIOLET, color]);
    tube(pen, `M0 ${-h * 0.7}V${-h}`, rings, 1.4);
    for (const [level, radius] of [
      [0.42, 20],
      [0.58, 31],
      [0.72, 17],
    ] as const) {
      drum(pen, 0, -h * level + 5, radius * 0.4, radius * 0.7, 5, GLASS);
      tube(pen, disc(0, -h * level, radius, radius * 0.45), level === 0.58 ? rings : color, 1.5);
    }
  });

const crystalFir = (color: string): PlaceSprite =>
  glowing(76, 128, 10, (pen) => {
    haze(pen, 0, 0, 26, 10, faded(color, 0.5));
    tube(pen, 'M0 0V-20', color, 1.5);
    times(3, (share) => {
      const [y, reach] = [-28 - share * 54, 31 - share * 14];
      fill(pen, `M0 ${y - 42}L${reach} ${y}L0 ${y + 10}Z`, along([GLASS[0] ?? '', color], 0.25));
      fill(pen, `M0 ${y - 42}L${-reach} ${y}L0 ${y + 10}Z`, along([GLASS[0] ?? '', color], 0.78));
      stroke(pen, `M0 ${y - 42}L${reach} ${y}L0 ${y + 10}L${-reach} ${y}Z`, color, 2.6);
    });
  });

const car = (color: string): PlaceSprite =>
  glowing(72, 20, 8, (pen) => {
    stroke(pen, 'M-34-7H-10', linear(pen, -34, 0, -10, 0, [faded(color, 0), color]), 3);
    haze(pen, 0, 0, 20, 7, faded(color, 0.7));
    fill(pen, 'M-13-4v-6l8-5H4l11 8v3Z', GLASS[1] ?? '');
    tube(pen, 'M-13-4v-6l8-5H4l11 8v3Z', color);
    haze(pen, 20, -6, 11, 4, '#ffffffc0');
  });

const hologram = (color: string): PlaceSprite =>
  glowing(60, 66, 17, (pen) => {
    tube(pen, disc(0, 0, 22, 12.5), color);
    fill(pen, 'M-8 0-21-40H21L8 0Z', linear(pen, 0, 0, 0, -40, [faded(color, 0.6), faded(color, 0)]));
    tube(pen, 'M0-60 14-40 0-18-14-40ZM-14-40 0-35 14-40M0-60v42', LEMON, 0.8);
  });

const sign = (color: string, path: string): PlaceSprite =>
  glowing(44, 52, 5, (pen) => {
    stroke(pen, 'M0 0V-16', VIOLET, 1.5);
    fill(pen, 'M-15-47 15-36v24l-30-11Z', GLASS[0] ?? '');
    tube(pen, `M-15-47 15-36v24l-30-11Z${path}`, color, 0.7);
  });

const spark = (color: string, h: number): PlaceSprite =>
  glowing(20, h + 10, 4, (pen) => {
    stroke(pen, `M0 0V${-h}`, faded(color, 0.6), 1);
    haze(pen, 0, -h, 10, 10, faded(color, 0.6));
    tube(pen, `M0 ${-h}v-1`, color, 1.6);
  });

const ring = glowing(84, 42, 42, (pen) =>
  times(6, (_, step) => {
    const end = (angle: number) =>
      `${Math.cos((angle * TURN) / 6) * 36} ${Math.sin((angle * TURN) / 6) * 36}`;
    tube(
      pen,
      `M${end(step)}A36 36 0 0 1 ${end(step + 0.7)}${step % 2 ? '' : 'L0 0'}`,
      step % 2 ? CYAN : PINK,
      1.6,
    );
  }),
);
const generator: PlaceSprite = {
  ...glowing(56, 72, 16, (pen, random) => {
    storeys(pen, random, { a: 11, b: 11, h: 15 }, CYAN, LEMON);
    tube(pen, 'M-7-15 0-66 7-15', VIOLET);
  }),
  parts: [{ sprite: ring, at: [0, -66], behaviour: 'spin', seconds: 8 }],
};

const grid = (color: string) =>
  glowing(40, 20, 20, (pen) => {
    fill(pen, rect(-19, -19, 38, 38), faded(color, 0.2));
    stroke(pen, `${rect(-19, -19, 38, 38)}M0-19v38M-19 0h38`, color, 1);
  });
const cube = (color: string) =>
  glowing(36, 26, 12, (pen, random) => storeys(pen, random, { a: 6, b: 6, h: 11 }, color, color));

const palms = [
  palm([PINK, '#ffa0e0'], ['#4020a0', VIOLET], true),
  palm(['#10a0e0', CYAN], ['#4020a0', VIOLET], true),
];
const cars = [car(LEMON), car(PINK), car(CYAN)];
const blocks = [tower(VIOLET, AMBER, 44), tower(CYAN, '#c0f8ff', 62), tower(PINK, AMBER, 36, 22)];

/** A city of light. */
export const place: Place = {
  ground: {
    sheet: 'floor',
    base: '#180c48',
    open: [0.07, 0.04, 0.2],
    grove: [0, 0.16, 0.2],
    shadow: '#b0a8e0',
    path: '#2c78e8',
    kerb: '#78f8ff',
  },
  lamps: { color: '#e028c8', least: 1 },
  things: {
    orchardTree: palms.map((tall) => ({ ...tall, size: 1.15 })),
    forestTree: [crystalFir(MINT), crystalFir('#38a8ff'), crystalFir(VIOLET)].map((fir) => ({
      ...fir,
      size: 0.85,
    })),
    thicket: blocks.map((block) => ({ ...block, size: 1.5 })),
    ...bothWays(
      tower(CYAN, LEMON, 58, 26),
      tower(PINK, '#ffd0f0', 72, 22, 14),
      ...blocks,
      tower(AMBER, '#fff0c0', 30),
    ),
    landmark: [needle(PINK, CYAN, 190)].map(sharper),
    centrepiece: [hologram(CYAN)],
    well: [hologram(PINK)],
    mill: [generator],
    tower: [needle(CYAN, LEMON, 120)],
    stall: [sign(PINK, 'M0-22-8-33q2-6 8 0 6-2 8 5Z'), sign(LEMON, 'M3-38-5-30l9 2-7 7')],
    lamp: [spark('#ffa0e8', 28)],
    bush: [cube(VIOLET)],
    flower: [spark(MINT, 5), spark(CYAN, 7)].map((flower) => ({ ...flower, size: 0.6 })),
    memorial: [{ ...cairn(GLASS, PINK), glows: true }],
    person: [
      ...cars.map((small) => ({ ...small, size: 0.75 })),
      { ...person(CYAN, '#ffffff', '#ffffff', CYAN), glows: true },
    ],
    caravan: cars,
    animal: [{ ...person(LEMON, '#ffffff', '#ffffff', LEMON), glows: true }],
    boat: cars.map((small) => ({ ...small, size: 1.2 })),
  },
  fields: [MINT, AMBER].map((color) => ({ soil: grid(color), crop: cube(color), rows: 2 })),
  deck: { boards: { ...deck(['#58f4ff', '#281068', '#381880']).boards, glows: true }, post: spark(CYAN, 6) },
};
