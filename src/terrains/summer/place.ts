import { posy } from '../paint/meadow';
import { bush, tree } from '../paint/plants';
import {
  bothWays,
  church,
  cottage,
  lighthouse,
  STONE,
  steeple,
  TIMBER,
  WHITEWASH,
  windmill,
} from '../place/houses';
import { sharper } from '../place/solids';
import { cairn, crop, deck, fountain, furrows, stall, streetLamp, well } from '../place/street';
import { boat, hoofed, person, SHEEP } from '../place/travellers';
import type { Place } from '../place/types';
import { apple, birch, GRASS, LIME, oak, shrub, spruce } from './sprites';

const RED = ['#7c2820', '#cc4c2c', '#f88c54'];
const SLATE = ['#28345c', '#4c6ca8', '#8cacd8'];
const STRAW = ['#8c5c24', '#d8a444', '#fce088'];
const SOIL = ['#6c4428', '#a87848'];
const HERB = ['#3c8430', '#80c048'];
const tiles = { tones: RED, rise: 17, kind: 'tiles' } as const;
const slates = { tones: SLATE, rise: 18, kind: 'tiles' } as const;
const cherry = tree(['#a8487c', '#e880ac', '#ffc0d8', '#fff4f8'], TIMBER);
const horse = hoofed(TIMBER, 'horse');
const people = [person('#e04838', '#f8dc80'), person('#3c78d8', '#60381e'), person('#fff4e0', '#c85828')];

/** An orchard and a village. */
export const place: Place = {
  ground: {
    sheet: 'floor',
    open: [0.95, 0.95, 0.86],
    grove: [0.66, 0.8, 0.7],
    shadow: '#88a4cc',
    path: '#f4dca8',
    kerb: '#c8a868',
  },
  lamps: { color: '#ffa838', least: 0 },
  things: {
    orchardTree: [cherry, cherry, apple, apple, apple],
    forestTree: [birch, apple, oak, oak, spruce],
    thicket: [birch, oak, spruce],
    ...bothWays(
      cottage({ walls: WHITEWASH, roof: tiles, trim: '#2c78b8' }),
      cottage({ walls: ['#b88c68', '#f0c878', '#fff0b0'], roof: tiles, trim: '#2c8454' }),
      cottage({
        walls: WHITEWASH,
        roof: { tones: STRAW, rise: 20, kind: 'thatch' },
        trim: '#b83828',
        build: 'timbered',
      }),
      cottage({ walls: WHITEWASH, roof: tiles, trim: '#70381c', build: 'timbered', storeys: 2 }),
      cottage({ walls: ['#b07c88', '#f0b8a8', '#ffe4d0'], roof: tiles, trim: '#3c8484', storeys: 2 }),
      cottage({ walls: WHITEWASH, roof: slates, trim: '#d84838' }),
    ),
    landmark: [church(WHITEWASH, slates, undefined, steeple(SLATE))].map(sharper),
    centrepiece: [fountain(['#2884d0', '#88e0f8'])],
    well: [well(RED, 'tiles')],
    mill: [windmill(WHITEWASH, RED)],
    tower: [lighthouse(RED)],
    stall: [
      stall('#e04838', ['#e83828', '#ffc828', '#78c038']),
      stall('#2c84d0', ['#ff88b8', '#ffffff', '#ffe040']),
    ],
    lamp: [streetLamp('#303448')],
    bush: [shrub, bush(LIME, ['#ffffff', '#ffb0d0'])].map((plant) => ({ ...plant, size: 0.62 })),
    flower: [
      posy(HERB, ['#b8c4d8', '#ffffff'], '#ffb814'),
      posy(HERB, ['#c01818', '#ff5038'], '#301818'),
      posy(HERB, ['#e89408', '#ffe034'], '#e87410'),
    ],
    memorial: [cairn(STONE, '#f03828')],
    person: people,
    caravan: [horse, ...people],
    animal: [SHEEP, SHEEP, hoofed(['#b8b4c4', '#ffffff'], 'cow')],
    boat: [boat(RED, '#ffd040'), boat(SLATE, '#f05040')],
  },
  fields: [
    { soil: furrows(STRAW, 3), crop: crop(STRAW, ['#f0b838', '#fff0a0'], 14), rows: 3 },
    { soil: furrows(SOIL, 3), crop: crop(GRASS, ['#6840c8', '#c0a0ff'], 10), rows: 3 },
    { soil: furrows(SOIL, 3), crop: crop(GRASS, ['#ffb810', '#ffe030'], 18, true), rows: 3 },
  ],
  deck: deck(TIMBER),
};
