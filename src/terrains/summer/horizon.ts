import horizonShader from '../../../shaders/terrains/summer/horizon.glsl';
import type { Horizon } from '../horizon';
import { SHEEP } from '../paint/country';
import { butterfly, mote } from '../paint/gear';
import {
  cottage,
  dapple,
  fields,
  hill,
  lake,
  mist,
  mountains,
  place,
  rolling,
  track,
  windmill,
  woods,
} from '../paint/land';
import { flowers } from '../paint/plants';
import { apple, birch, buttercups, daisies, GRASS, oak, shrub, spruce, tall } from './sprites';

const CROPS = ['#a8cc58', '#e6d670', '#6cac4c', '#c4dc6c', '#84bc50'];
const AIR = '#cfe8ee';
const poppies = flowers(GRASS, '#f04830', '#401818');

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.17, 0.17],
  clouds: { lit: '#ffffff', shaded: '#a6c4ea', opacity: 1 },
  paintFar(pen, random) {
    mountains(pen, random, {
      foot: 290,
      height: [130, 235],
      count: 9,
      rock: ['#5580c0', '#88acd8'],
      snow: ['#bcd2f0', '#ffffff'],
    });
    mist(pen, 90, 300, AIR, 0, 0.75);
    const ridge = rolling(random, 262, 20, 150);
    hill(pen, ridge, ['#5c9c8c', '#8cc0a4'], 90);
    woods(pen, random, ridge, [spruce], 0.13, 900, 40, 0.7);
    mist(pen, 220, 340, AIR, 0.4, 0.62);
  },
  paintNear(pen, random) {
    const back = rolling(random, 62, 22, 190);
    hill(pen, back, ['#9cca6c', '#6cac60'], 130);
    fields(pen, random, back, CROPS, '#2c6a3c', 80);
    woods(pen, random, back, [oak, birch, spruce], 0.16, 520, 30);
    mist(pen, 20, 190, AIR, 0.3, 0.42);
    const middle = rolling(random, 165, 30, 230);
    hill(pen, middle, ['#a4d05c', '#5ca04c'], 200, '#d0e888');
    fields(pen, random, middle, CROPS, '#2c6a3c', 150);
    lake(pen, random, 1720, 235, 230, ['#d8f0f4', '#7cc4ec', '#4a9ce0']);
    woods(pen, random, middle, [oak, birch, apple], 0.27, 190, 14, 0.42);
    mist(pen, 100, 360, AIR, 0.12, 0.26);
    const village = rolling(random, 335, 34, 260);
    hill(pen, village, ['#92c84c', '#4a9440'], 190, '#c8e478');
    dapple(pen, random, village, 170, '#d0ec7c55', '#2c743644');
    track(pen, 400, village(400) + 52, 560, 46, ['#e8dca4', '#d8bc7c']);
    woods(pen, random, village, [oak, spruce, birch, shrub], 0.42, 90, 26, 0.36);
    woods(pen, random, (x) => village(x) + 70, [SHEEP], 0.8, 60, 60, 0.55);
    windmill(pen, 330, village(330) + 34, 1.5);
    for (const x of [440, 520, 1640])
      cottage(pen, x, village(x) + 44, 1.25, '#fff4dc', ['#a83c28', '#e8744a']);
    mist(pen, 260, 520, AIR, 0.04, 0.14);
    const front = rolling(random, 500, 36, 300);
    hill(pen, front, ['#6cb03c', '#2c7436'], 170, '#a8d458');
    dapple(pen, random, front, 140, '#b0dc5c44', '#1c582c55');
    woods(pen, random, front, [daisies, poppies, tall, buttercups], 0.6, 900, 130, 0.75);
    woods(pen, random, (x) => front(x) + 10, [oak, spruce, shrub, birch], 0.52, 170, 150, 0.36);
    for (const [x, y] of [
      [205, 590],
      [250, 625],
      [560, 610],
      [600, 570],
    ] as const)
      place(pen, x % 2 ? birch : oak, x, y, 0.6);
    mist(pen, 0, 640, AIR, 0.1, 0.12);
  },
  weather: { sprites: [mote('#fffbe0')], count: 16, fall: -0.008, drift: 0.05, spin: 0, size: 9 },
  wildlife: {
    gait: 'flutter',
    sprites: [
      butterfly(['#ffe060', '#ff9420'], '#3a2010'),
      butterfly(['#e0f8ff', '#48a8ff'], '#182858'),
      butterfly(['#fff4b0', '#ffffff'], '#585040'),
    ],
  },
};
