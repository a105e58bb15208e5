import { HAYSTACK } from '../paint/country';
import { pumpkin, sheaf } from '../paint/meadow';
import { bush, fir, mushroom, tree } from '../paint/plants';
import { bunting, carousel, ferrisWheel, tent } from '../place/fair';
import { bothWays, cottage, STONE, TIMBER, WHITEWASH, windmill } from '../place/houses';
import { cairn, crop, deck, furrows, stall, streetLamp, well } from '../place/street';
import { boat, hoofed, person, SHEEP } from '../place/travellers';
import type { Place } from '../place/types';
import { birch, GOLD, maple, oak, SCARLET } from './sprites';

const RED = ['#7c1828', '#cc2c30', '#f85848'];
const TEAL = ['#14485c', '#1c8494', '#50c4c4'];
const PLUM = ['#40246c', '#6c48b0', '#a484e0'];
const SLATE = ['#282c40', '#4c5870', '#8494a8'];
const ORANGE = ['#a03810', '#f07818', '#ffb848'];
const VINE = ['#2c5424', '#6c9838'];
const SOIL = ['#50301e', '#8c5c38'];
const FLAGS = ['#e83830', '#28a8b8', '#ffd040', '#8860d0'];
const slates = { tones: SLATE, rise: 20, kind: 'tiles' } as const;
const pine = fir(['#14382c', '#28603c', '#6c9444']);
const apple = tree(['#3c4c1c', '#748428', '#b8b83c', '#f0e878'], TIMBER, false, '#e02820');
const gourd = pumpkin(ORANGE, VINE, 0.9);
const horse = hoofed(TIMBER, 'horse');
const people = [person('#1c8494', '#f8dc80'), person('#c82830', '#40281c'), person('#6c48b0', '#c85828')];

/** A harvest fair. */
export const place: Place = {
  ground: {
    sheet: 'floor',
    open: [0.72, 0.84, 0.66],
    grove: [0.76, 0.56, 0.42],
    shadow: '#a48cb0',
    path: '#f8e4bc',
    kerb: '#b88c58',
  },
  lamps: { color: '#ff9c30', least: 0.1 },
  things: {
    orchardTree: [maple, oak, apple, maple, birch],
    forestTree: [birch, maple, oak, maple, pine],
    thicket: [birch, oak, pine],
    ...bothWays(
      tent(RED),
      tent(TEAL),
      cottage({ walls: WHITEWASH, roof: slates, trim: '#b83828', build: 'timbered', storeys: 2 }),
      cottage({ walls: RED, roof: slates, trim: '#482820', build: 'planks' }),
      tent(PLUM, 25),
      cottage({
        walls: WHITEWASH,
        roof: { tones: GOLD, rise: 20, kind: 'thatch' },
        trim: '#1c8494',
        build: 'timbered',
      }),
    ),
    landmark: [ferrisWheel(FLAGS)],
    centrepiece: [carousel(RED)],
    well: [well(SLATE, 'tiles')],
    mill: [windmill(TIMBER, SLATE)],
    tower: [{ ...tent(RED, 33), size: 1.25 }],
    stall: [stall('#1c94a4', ['#f07818', '#ffb848']), stall('#d83030', ['#e02820', '#98c038', '#ffd040'])],
    lamp: [bunting(FLAGS), streetLamp('#40281c')],
    bush: [
      { ...bush(SCARLET), size: 0.6 },
      { ...HAYSTACK, size: 0.7 },
    ],
    flower: [mushroom(RED), gourd, sheaf(GOLD)],
    memorial: [cairn(STONE, '#b070e0')],
    person: people,
    caravan: [horse, ...people],
    animal: [SHEEP, horse],
    boat: [boat(TIMBER, '#e85030')],
  },
  fields: [
    { soil: furrows(SOIL, 3), crop: { ...gourd, size: 1.2 }, rows: 3 },
    { soil: furrows(GOLD, 3), crop: crop(GOLD, ['#f0b838', '#fff0a0'], 15), rows: 3 },
    { soil: furrows(SOIL, 3), crop: crop(VINE, ['#481c68', '#9050b0'], 13), rows: 3 },
  ],
  deck: deck(TIMBER),
};
