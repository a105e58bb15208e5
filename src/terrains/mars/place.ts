import { crystals, DISH, SOLAR_PANEL } from '../paint/outpost';
import { at, fill, haze, inside, linear, oval, stroke, times } from '../paint/pen';
import { bush, fir, type Tones, tree } from '../paint/plants';
import { bothWays } from '../place/houses';
import {
  arch,
  ball,
  disc,
  domePath,
  drum,
  light,
  rect,
  roundness,
  sharper,
  sprite,
  walls,
  withLights,
} from '../place/solids';
import { cairn, crop, deck, fountain, furrows } from '../place/street';
import { person } from '../place/travellers';
import type { Place, PlaceSprite } from '../place/types';
import type { Pen, Sprite } from '../terrain';
import { BASALT, boulder, pebble } from './sprites';

const HULL = ['#787ca4', '#ccd0e0', '#ffffff'];
const STEEL = ['#303450', '#60688c', '#a0a8c4'];
const ORANGE = ['#a83810', '#f07018', '#ffb050'];
const BLUE = ['#183c84', '#2878d8', '#78c8ff'];
const GREEN = ['#145040', '#28905c', '#70d068', '#d0f898'];
const ICE = '#88e8ff';
const oak = tree(GREEN, STEEL);
const teal = tree(['#104060', '#188c94', '#48d8c0', '#c8ffe8'], HULL, true);
const violet = tree(['#402070', '#7c48b8', '#c088e8', '#fcd8ff'], HULL, true);
const pine = fir(['#0c3c40', '#187060', '#58c090']);
const shrub = bush(GREEN);

/** A dome of panes on a ring, with a garden of plants: each a sprite, its place and its scale. */
const greenhouse = (radius: number, h: number, plants: [Sprite, number, number, number][]): PlaceSprite =>
  withLights(
    sprite(radius * 2 + 10, h + 14, radius * 0.6 + 5, (pen, random) => {
      const glass = domePath(0, -5, radius - 1, h);
      drum(pen, 0, 0, radius + 1, radius, 5, HULL);
      oval(pen, 0, -5, radius - 2, radius * 0.54, '#58b058');
      for (const [plant, x, y, scale] of plants) at(pen, x, y - 5, scale, () => plant.paint(pen, random));
      light(pen, glass, ball(pen, 0, -h / 2, radius, ['#2888e8a0', '#88e8ff38', '#ffffff90']), '#b0ff6040');
      times(radius > 30 ? 3 : 1, (_, step) => {
        const reach = radius * (0.5 + 0.3 * (step - 1) * Number(radius > 30));
        stroke(
          pen,
          `M${-reach} ${-5 + Math.sqrt(radius ** 2 - reach ** 2) * 0.56}C${-reach * 1.1} ${-h * 1.45} ${reach * 1.1} ${-h * 1.45} ${reach} ${-5 + Math.sqrt(radius ** 2 - reach ** 2) * 0.56}`,
          '#ffffffd0',
          radius / 36,
        );
      });
      inside(pen, glass, () =>
        stroke(pen, disc(0, -5 - h * 0.45, radius * 0.9, radius * 0.46), '#ffffff90', 0.8),
      );
      stroke(pen, glass, '#f0fcffd0', radius / 28);
      times(7, (share) =>
        light(
          pen,
          disc(Math.cos(0.3 + share * 2.54) * radius, Math.sin(0.3 + share * 2.54) * radius * 0.577 - 2.5, 1),
          '#f07018',
          ICE,
        ),
      );
    }),
  );

function mast(pen: Pen, x: number, y: number): void {
  stroke(pen, `M${x} ${y}v-15m-3 5h6`, '#e0e4f0', 0.9);
  light(pen, disc(x, y - 16, 1.5), '#f03828', '#ff4838');
}

/** A round dwelling with a ring of windows and an airlock. */
const habitat = (band: Tones, h: number): PlaceSprite =>
  withLights(
    sprite(76, h + 42, 22, (pen) => {
      drum(pen, 0, 0, 27, 27, 5, band);
      drum(pen, 0, -5, 26, 26, h, HULL);
      fill(pen, domePath(0, -5 - h, 26, 21), ball(pen, 0, -12 - h, 24, HULL));
      stroke(pen, `M-26 ${-5 - h}a26 15 0 0 0 52 0`, roundness(pen, 0, 26, band), 2.4);
      times(h > 20 ? 10 : 5, (_, step) => {
        const angle = 0.45 + (step % 5) * 0.56;
        light(
          pen,
          disc(
            Math.cos(angle) * 26,
            Math.sin(angle) * 15 - 11 - 12 * Math.floor(step / 5),
            3 * Math.sin(angle),
            3,
          ),
          '#204888',
        );
      });
      const lock = (width: number, _: number, isFront: boolean) =>
        isFront && light(pen, arch(width / 2, 0, 7, 11), band[1] ?? '', ICE);
      walls(pen, { y: 23, a: 6.5, b: 5, h: 14 }, HULL, lock, '#ffffff');
      mast(pen, 7, -22 - h);
    }),
  );

const laboratory = (band: Tones): PlaceSprite =>
  withLights(
    sprite(80, 58, 22, (pen) => {
      const facing = (width: number) => {
        fill(pen, rect(0, -6, width, 3.5), band[1] ?? '');
        times(Math.floor(width / 9), (_, step) => light(pen, rect(3 + step * 9, -16, 7, 6), '#204888', ICE));
      };
      walls(pen, { a: 21, b: 14, h: 21 }, HULL, facing, '#eceef8');
      for (const x of [-14, -2]) walls(pen, { x, z: 21, a: 5, b: 11, h: 2 }, STEEL, undefined, '#2858b8');
      drum(pen, 13, -13, 6, 6, 8, band);
      mast(pen, 13, -21);
    }),
  );

const rocket = withLights(
  sprite(76, 152, 22, (pen) => {
    drum(pen, 0, 0, 34, 33, 4, STEEL);
    stroke(pen, disc(0, -4, 27, 15.5), '#ffc828', 1.4);
    stroke(pen, `M19-8v-96M27-4v-100M8-96h19M19-104${'l8 8-8 8'.repeat(6)}`, '#e86018', 1.3);
    fill(pen, 'M-9-44-22-14v11L-9-14H7L20-3v-11L7-44Z', '#e86018');
    fill(pen, 'M-11-12C-14-70-15-112-1-146 13-112 12-70 9-12q-10 7-20 0', roundness(pen, -1, 13, HULL));
    fill(pen, 'M-9.3-116Q-7-132-1-146 5-132 7.3-116q-8 4-16.6 0', roundness(pen, -1, 9, ORANGE));
    stroke(pen, 'M-11.5-52q10.5 6 21 0M-1-34v34', '#e86018', 2.4);
    light(pen, disc(-2, -100, 3.4) + disc(-2, -88, 3.4), '#204888', ICE);
    mast(pen, 23, -104);
  }),
  { chimney: [-10, -6] },
);

const blades = sprite(92, 46, 46, (pen) =>
  times(3, (_, step) => at(pen, 0, 0, 1, () => fill(pen, 'M-1.5 2-1-45Q7-14 2 2Z', '#ffffff'), step * 2.094)),
);
const turbine: PlaceSprite = {
  ...sprite(28, 88, 9, (pen) => {
    drum(pen, 0, 0, 12, 11, 6, ORANGE);
    drum(pen, 0, -6, 4.5, 2.4, 74, HULL);
    stroke(pen, 'M-4-78l9-5', '#e0e4f0', 6);
  }),
  parts: [{ sprite: blades, at: [-5, -77], behaviour: 'spin', seconds: 5 }],
};

const tanks = sprite(48, 40, 12, (pen) => {
  for (const [x, y, tones] of [
    [9, -3, HULL],
    [-9, 3, ORANGE],
  ] as const) {
    drum(pen, x, y, 10, 10, 18, tones);
    fill(pen, domePath(x, y - 18, 10, 9), ball(pen, x, y - 21, 9, tones));
  }
});

const beacon = withLights(
  sprite(18, 34, 3, (pen) => {
    stroke(pen, 'M0 0V-22', '#d8dcec', 1.6);
    light(pen, 'M0-20v-7', '#c8f4ff', ICE, 2.8);
  }),
);

const vehicle = (band: string, wheels: boolean): PlaceSprite =>
  withLights(
    sprite(52, 34, 6, (pen) => {
      haze(pen, 0, 0, 23, 6, wheels ? '#20102080' : '#ffffffa0');
      fill(pen, 'M-18-5v-10q0-5 5-5H9q8 2 10 12v3Z', linear(pen, 0, -3, 0, -18, HULL));
      stroke(pen, 'M-17-8H18', band, 2);
      light(pen, 'M6-18q7 1 9.5 7H6ZM-13-17h5v4h-5ZM-4-17h5v4h-5Z', '#204888', ICE);
      times(wheels ? 3 : 0, (share) => stroke(pen, disc(share * 24 - 12, -3.5, 2.8), '#282038', 2.6));
      mast(pen, -12, -14);
    }),
  );

const rover = vehicle('#f07018', true);

/** A colony. */
export const place: Place = {
  ground: {
    sheet: 'cover',
    open: [1.06, 1.32, 1.6],
    grove: [0.5, 2.05, 2.9],
    spread: 0.8,
    shadow: '#9888c0',
    path: '#787090',
    kerb: '#e8e0e8',
  },
  lamps: { color: '#ffc070', least: 0.15 },
  things: {
    orchardTree: [greenhouse(27, 66, [[oak, 0, 2, 0.4]]), greenhouse(27, 66, [[violet, 0, 2, 0.42]])].map(
      (bell) => ({ ...bell, size: 1.6 }),
    ),
    forestTree: [pine, teal, violet, teal, pine],
    thicket: [violet, teal, pine].map((young) => ({ ...young, size: 0.8 })),
    ...bothWays(
      habitat(ORANGE, 12),
      habitat(BLUE, 12),
      laboratory(BLUE),
      laboratory(ORANGE),
      habitat(BLUE, 25),
      greenhouse(31, 30, [
        [shrub, -9, -2, 0.5],
        [shrub, 9, 6, 0.5],
      ]),
    ),
    landmark: [
      greenhouse(56, 70, [
        [pine, -6, -14, 0.36],
        [oak, 24, -2, 0.32],
        [violet, -30, 2, 0.3],
        [oak, -3, 16, 0.3],
        [shrub, 26, 18, 0.4],
      ]),
    ].map(sharper),
    centrepiece: [fountain(['#2878d8', '#88e8ff'], HULL)],
    well: [{ ...DISH, size: 0.7 }],
    mill: [turbine],
    tower: [{ ...rocket, size: 1.2 }],
    stall: [tanks],
    lamp: [beacon],
    bush: [{ ...boulder, size: 0.6 }, crystals(['#186888', '#48c8d8', '#d8ffff'], 14)],
    flower: [pebble],
    memorial: [cairn(BASALT, ICE)],
    person: [
      person('#ffffff', '#ffffff', '#e8a020', '#d8dcec'),
      person('#f07018', '#ffffff', '#204888', '#d8dcec'),
    ],
    caravan: [rover],
    animal: [{ ...rover, size: 0.6 }],
    boat: [vehicle('#2878d8', false)],
  },
  fields: [
    { soil: furrows(STEEL, 2), crop: { ...SOLAR_PANEL, size: 0.8 }, rows: 2 },
    { soil: furrows(HULL, 3), crop: crop(GREEN, ['#48b858', '#d0f898'], 10), rows: 3 },
  ],
  deck: deck(STEEL, '#f07018'),
};
