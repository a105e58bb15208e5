import { palm } from '../paint/arid';
import { posy } from '../paint/meadow';
import { fill, linear, stroke, times } from '../paint/pen';
import { bush, type Tones, tree } from '../paint/plants';
import { tent } from '../place/fair';
import { bothWays, TIMBER } from '../place/houses';
import {
  arch,
  ball,
  type Cuboid,
  disc,
  domePath,
  drum,
  light,
  onion,
  point,
  rect,
  sharper,
  spire,
  sprite,
  walls,
  withLights,
} from '../place/solids';
import { cairn, crop, deck, fountain, furrows, stall, well } from '../place/street';
import { boat, camel, person } from '../place/travellers';
import type { Place, PlaceSprite } from '../place/types';
import type { Pen } from '../terrain';
import { boulder, datePalm, SANDSTONE, scrub } from './sprites';

const CLAY = ['#9c5448', '#d88c58', '#fcc888'];
const WHITE = ['#a898b8', '#ecdcd0', '#fffcf0'];
const TURQUOISE = ['#0c5884', '#18a8c0', '#98f0e8'];
const GOLD = ['#a06010', '#f0b020', '#fff4b0'];
const RED = ['#701828', '#c03030', '#f06048'];
const LEAVES = ['#1c5434', '#3c8c3c', '#90c850'];

/** A flat-roofed block with a parapet, beam ends and arched openings. */
function block(pen: Pen, box: Cuboid, tones: Tones, openings: number): void {
  const { x = 0, y = 0, z = 0, a, b, h } = box;
  const facing = (width: number, height: number, isFront: boolean) => {
    times(Math.round(width / 6), (share) =>
      fill(pen, disc(3 + share * (width - 6), 4.5 - height, 0.9), '#70381c'),
    );
    times(openings, (_, step) => {
      const middle = ((step + 0.5) * width) / openings;
      const isDoor = isFront && z === 0 && step === openings >> 1;
      fill(
        pen,
        arch(middle, isDoor ? 0 : 7.5 - height * 0.66, isDoor ? 11 : 6.5, isDoor ? 17 : 10),
        '#2898b8',
      );
      light(
        pen,
        arch(middle, isDoor ? 0 : 6.7 - height * 0.66, isDoor ? 8 : 4.5, isDoor ? 15 : 8),
        '#382040',
        '#ffc058',
      );
    });
  };
  walls(pen, box, tones, facing, tones[2]);
  const inner = (dx: number, dy: number) => point(x + dx * (a - 2), y + dy * (b - 2), z + h);
  fill(pen, `M${inner(-1, -1)}${inner(1, -1)}${inner(1, 1)}${inner(-1, 1)}Z`, '#90503830');
  stroke(pen, `M${inner(-1, 1)}${inner(-1, -1)}${inner(1, -1)}`, '#70383040', 1.6);
}

const house = (tones: Tones, awning: string, dome?: Tones): PlaceSprite =>
  withLights(
    sprite(82, 66, 23, (pen) => {
      block(pen, { a: 19, b: 16, h: 24 }, tones, 3);
      if (dome) fill(pen, domePath(0, -24, 17, 21), ball(pen, 0, -31, 16, dome));
      else block(pen, { x: -7, y: -4, z: 24, a: 11, b: 11, h: 19 }, tones, 1);
      times(5, (_, stripe) => {
        const [from, to] = [stripe * 4 - 10, stripe * 4 - 6];
        const path = `M${point(from, 16, 21)}${point(to, 16, 21)}${point(to, 25, 18)}${point(from, 25, 18)}Z`;
        fill(pen, path, stripe % 2 ? '#fff8ec' : awning);
      });
    }),
  );

function minaret(pen: Pen, x: number, y: number, h: number, cap: Tones): void {
  drum(pen, x, y, 6, 4.6, h * 0.72, WHITE);
  drum(pen, x, y - h * 0.7, 5, 7.5, 4, TURQUOISE);
  drum(pen, x, y - h * 0.7 - 4, 4, 4, h * 0.3 - 4, WHITE);
  light(pen, arch(x, y - h * 0.8, 3, 7), '#382040');
  onion(pen, x, y - h + 1, 5.5, cap);
}

const palace = withLights(
  sprite(116, 112, 34, (pen) => {
    for (const x of [-47, 47]) minaret(pen, x, 0, 72, TURQUOISE);
    block(pen, { a: 23, b: 23, h: 29 }, WHITE, 3);
    drum(pen, 0, -29, 19, 19, 15, WHITE);
    times(5, (share) => light(pen, arch(share * 28 - 14, -25 + 16 * share * (1 - share), 3.6, 8), '#28507c'));
    onion(pen, 0, -40, 23, GOLD);
    drum(pen, 0, 26, 6, 5.5, 34, WHITE);
    onion(pen, 0, -7, 6, TURQUOISE);
  }),
);

const pyramid = withLights(
  sprite(104, 70, 31, (pen) => {
    spire(pen, { a: 23, b: 23, h: 0 }, 64, ['#a85840', '#e0a060', '#ffe0a0']);
    times(8, (_, row) => {
      const half = 25 * (1 - row / 9);
      stroke(
        pen,
        `M${point(-half, half, row * 7.1)}${point(half, half, row * 7.1)}${point(half, -half, row * 7.1)}`,
        '#80402850',
        0.7,
      );
    });
    spire(pen, { z: 51, a: 3.2, b: 3.2, h: 0 }, 14, GOLD);
    light(pen, 'M-28 12.5l3-13 6 3.5-1 14Z', '#482030', '#ffb048');
  }),
);

const torch = withLights(
  sprite(24, 46, 3, (pen) => {
    stroke(pen, 'M0 0V-25', '#58341e', 1.6);
    light(pen, 'M-3-28q-2-5 3-11 5 6 3 11Z', '#ffb030', '#ff9828');
    fill(pen, 'M-5-29H5q-1 5-5 5t-5-5', '#a06818');
  }),
);

const carpet = sprite(44, 12, 12, (pen) => {
  pen.transform(1, 0.577, -1, 0.577, 0, 0);
  fill(pen, rect(-12, -8, 24, 16), linear(pen, -12, 0, 12, 0, ['#a81c30', '#d83838']));
  stroke(pen, `${rect(-10, -6, 20, 12)}M-6 0 0-4 6 0 0 4Z`, '#ffd878', 1);
});

const orange = tree(['#174a34', '#2c7a34', '#62ac3c', '#c0e062'], TIMBER, false, '#ff9418');
const youngPalm = palm(['#14502c', '#389034', '#a8d850'], ['#70482c', '#d0a060']);
const people = [
  person('#fffaf0', '#d03030', '#b87848'),
  person('#2858b8', '#fffaf0', '#b87848'),
  person('#e07828', '#28a8b8', '#b87848'),
];
const laden = camel('#c82838', false);

/** A palm grove, and a caravan that comes to its town. */
export const place: Place = {
  ground: {
    sheet: 'cover',
    open: [1, 1.02, 1.04],
    grove: [0.6, 0.88, 0.6],
    spread: 0.72,
    shadow: '#b490b4',
    path: '#d89058',
    kerb: '#fff0c8',
  },
  lamps: { color: '#ff9428', least: 0 },
  things: {
    orchardTree: [
      { ...orange, size: 0.85 },
      { ...youngPalm, size: 1.25 },
      { ...youngPalm, size: 1.25 },
    ],
    forestTree: [youngPalm, datePalm, datePalm],
    thicket: [youngPalm, bush(LEAVES)],
    ...bothWays(
      house(WHITE, '#d03030', TURQUOISE),
      house(CLAY, '#1890b0'),
      house(CLAY, '#d03030', WHITE),
      house(WHITE, '#e08820', TURQUOISE),
      house(WHITE, '#1890b0'),
      tent(RED, 26),
    ),
    landmark: [palace].map(sharper),
    centrepiece: [fountain(['#0898b8', '#78f0d8'], WHITE)],
    well: [well(GOLD, 'thatch')],
    mill: [{ ...pyramid, size: 1.15 }],
    tower: [
      withLights(
        sprite(44, 150, 9, (pen) => {
          pen.scale(1.9, 1.9);
          minaret(pen, 0, 0, 58, GOLD);
        }),
      ),
    ],
    stall: [stall('#c82838', ['#ff9418', '#d83018', '#ffd040']), carpet],
    lamp: [torch],
    bush: [
      { ...bush(LEAVES, ['#ff58a8']), size: 0.55 },
      { ...boulder, size: 0.6 },
    ],
    flower: [scrub, scrub, posy(LEAVES, ['#d8287c', '#ff88c0'], '#fff4b0')],
    memorial: [cairn(SANDSTONE, '#ff58a8')],
    person: people,
    caravan: [camel('#1890b0', true), laden, laden],
    animal: [laden],
    boat: [boat(TIMBER, '#fff0d8')],
  },
  fields: [
    { soil: furrows(['#28786c', '#70a850'], 3), crop: crop(LEAVES, ['#78c040', '#d8ec70'], 11), rows: 3 },
    { soil: furrows(['#70482c', '#a87848'], 3), crop: crop(LEAVES, ['#c83888', '#ff90c0'], 9), rows: 3 },
  ],
  deck: deck(TIMBER),
};
