import { SNOWMAN } from '../paint/country';
import { rock } from '../paint/gear';
import { at, fill, haze, oneOf, stroke, times } from '../paint/pen';
import { bush, fir, tree } from '../paint/plants';
import { bothWays, church, cottage, lighthouse, STONE, TIMBER, windmill } from '../place/houses';
import { disc, drum, light, onion, sharper, spire, sprite, withLights } from '../place/solids';
import { cairn, deck, furrows, stall, streetLamp, well } from '../place/street';
import { hoofed, person } from '../place/travellers';
import type { Place, PlaceSprite } from '../place/types';
import { firs, SNOW } from './sprites';

const RED = ['#68182c', '#b82c30', '#e85848'];
const GOLD = ['#a06010', '#f0b020', '#fff0a0'];
const BULBS = ['#ff5048', '#ffd040', '#58d0ff', '#fff4d0'];
const deep = (rise: number) => ({ tones: SNOW, rise, kind: 'snow' }) as const;
const green = fir(['#0c3430', '#1c6448', '#48a068']);
const dusted = fir(['#0c3430', '#185844', '#3c8c60'], ['#104040', '#28705c', '#f0f8ff']);
const rowan = tree(['#7890c8', '#b0c8ec', '#e8f0ff', '#ffffff'], TIMBER, false, '#e82828');
const deer = hoofed(TIMBER, 'deer');
const people = [person('#d82c38', '#ffffff'), person('#2868c8', '#f8c030'), person('#28946c', '#d82c38')];

/** A fir in garlands, with a star. */
const festive: PlaceSprite = withLights(
  sprite(96, 176, 9, (pen, random) => {
    green.paint(pen, random);
    times(5, (row) => {
      times(8 - Math.round(row * 4), (share) => {
        const [x, y] = [
          (share * 2 - 1) * (35 - row * 26),
          -28 - row * 98 + 22 * share * (1 - share) + share * 7,
        ];
        const color = oneOf(random, BULBS);
        light(pen, disc(x, y, 3), color, color);
      });
    });
    light(pen, 'M0-170l3 8h8l-6.5 5 2.5 8-7-5-7 5 2.5-8-6.5-5h8Z', '#ffd030');
  }),
);

const bonfire = withLights(
  sprite(44, 34, 9, (pen) => {
    haze(pen, 0, 0, 18, 9, '#40303890');
    stroke(pen, 'M-11 3 9-4M-9-4 11 3', '#58341e', 4);
    light(pen, 'M-7-1q-4-9 3-15 0 4 2 5-1-9 4-15 0 8 5 13 3 7-1 12Z', '#ff7818', '#ff7818');
    light(pen, 'M-3-1q-2-6 3-11 5 6 3 11Z', '#ffe060');
  }),
  { chimney: [0, -24] },
);

const iceYacht = sprite(56, 58, 6, (pen) => {
  haze(pen, 0, 1, 26, 5, '#20508070');
  stroke(pen, 'M-22 1H20q5 0 5-4M-14 0v-5M12 0v-5M1-6v-49', '#40303c', 1.4);
  stroke(pen, 'M-18-6H18', '#a86030', 4);
  fill(pen, 'M0-54Q-14-34-20-12H0Z', '#e83838');
  fill(pen, 'M2.5-46 18-11H2.5Z', '#fffaf0');
});

/** Firs and lit cabins. */
export const place: Place = {
  ground: {
    sheet: 'cover',
    open: [0.96, 0.97, 1],
    grove: [0.8, 0.87, 0.99],
    shadow: '#98acdc',
    path: '#b8b4d0',
    kerb: '#d0d8f4',
  },
  lamps: { color: '#ff9420', least: 0.4 },
  things: {
    orchardTree: [rowan, dusted, festive, dusted, dusted],
    forestTree: [green, dusted, dusted, ...firs, dusted],
    thicket: [green, dusted],
    ...bothWays(
      cottage({ walls: TIMBER, roof: deep(17), trim: '#28846c', build: 'logs' }),
      cottage({ walls: TIMBER, roof: deep(17), trim: '#c83030', build: 'logs' }),
      cottage({ walls: RED, roof: deep(18), trim: '#28406c', build: 'planks', storeys: 2 }),
      cottage({ walls: TIMBER, roof: deep(21), trim: '#2868c8', build: 'logs', storeys: 2 }),
      cottage({ walls: ['#a06828', '#e0a038', '#ffd878'], roof: deep(16), trim: '#70381c', build: 'planks' }),
      cottage({ walls: RED, roof: deep(16), trim: '#284c3c', build: 'planks' }),
    ),
    landmark: [
      church(TIMBER, deep(20), 'logs', (pen) => {
        spire(pen, { a: 10, b: 10, h: 0 }, 26, SNOW);
        drum(pen, 0, -14, 5, 5, 10, TIMBER);
        onion(pen, 0, -23, 10, GOLD);
        at(pen, -36, 10, 1, () => drum(pen, 0, 4, 4, 4, 9, TIMBER));
        onion(pen, -36, 6, 8, ['#14485c', '#1c94a4', '#90e8e0']);
      }),
    ].map(sharper),
    centrepiece: [{ ...festive, size: 0.62 }],
    well: [bonfire, well(SNOW, 'snow')],
    mill: [windmill(TIMBER, SNOW)],
    tower: [lighthouse(RED)],
    stall: [stall('#d82c38', BULBS), { ...SNOWMAN, size: 0.6 }],
    lamp: [streetLamp('#282c40')],
    bush: [{ ...bush(['#7890c8', '#c0d4f4', '#ffffff'], ['#e82828']), size: 0.5 }, rock(STONE, 9, '#ffffff')],
    flower: [rock(SNOW, 4)],
    memorial: [cairn(SNOW, '#80c0ff')],
    person: people,
    caravan: [deer],
    animal: [deer],
    boat: [iceYacht],
  },
  fields: [green, dusted].map((young) => ({
    soil: furrows(SNOW, 2),
    crop: { ...young, size: 0.24 },
    rows: 2,
  })),
  deck: deck(TIMBER, '#ffffff'),
};
