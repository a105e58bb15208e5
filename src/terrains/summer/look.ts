import shader from '../../../shaders/terrains/summer.glsl';
import { SHEEP } from '../paint/country';
import { ammonite, butterfly, CLOTHS, clod, cloth, mine, mote, pole, railFence, rock } from '../paint/gear';
import { DEEP_DIGITS } from '../paint/inks';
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
import { stroke } from '../paint/pen';
import { bush, fir, flowers, root, tree, tuft } from '../paint/plants';
import type { Terrain } from '../terrain';

const GRASS = ['#28661c', '#42861e', '#94c634'];
const LUSH = ['#1e5e20', '#2e7a26', '#5caa38'];
const SUNNY = ['#38762400', '#5aa02c', '#b8dc5a'];
const LEAVES = ['#174a34', '#2c7a34', '#62ac3c', '#c0e062'];
const LIME = ['#2a6234', '#58a038', '#9ccc48', '#e4f088'];
const SOIL = ['#4a2e1c', '#7a5030', '#a87848'];
const BARK = ['#3e2a20', '#6a4830', '#96704a'];
const STONE = ['#5c6070', '#9a9ca4', '#dcd8d0'];
const CROPS = ['#a8cc58', '#e6d670', '#6cac4c', '#c4dc6c', '#84bc50'];
const AIR = '#cfe8ee';

const blades = [tuft(GRASS, 10), tuft(LUSH, 10), tuft(GRASS, 9, 5)];
const oak = tree(LEAVES, BARK);
const apple = tree(LEAVES, BARK, false, '#e8382c');
const birch = tree(LIME, ['#a8a8b0', '#f0ece0', '#ffffff'], true);
const spruce = fir(['#12402e', '#24683c', '#5aa04c']);
const shrub = bush(LEAVES);
const tall = tuft(SUNNY, 14, 9);
const daisies = flowers(GRASS, '#ffffff', '#ffc820');
const buttercups = flowers(GRASS, '#ffe03a', '#f09010');
const cornflowers = flowers(GRASS, '#9cc0ff', '#fff0a0');
const poppies = flowers(GRASS, '#f04830', '#401818');

export const SUMMER: Terrain = {
  id: 'summer',
  name: { en: 'Summer', ru: 'Лето' },
  shader,
  sun: [0.17, 0.17],
  clouds: { lit: '#ffffff', shaded: '#a6c4ea', opacity: 1 },
  shade: '#e6dfdb',
  digits: DEEP_DIGITS,
  minimap: { closed: '#4c9632', open: '#f2dcae', flag: '#e8302a' },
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
  stamps: {
    cover: [{ sprites: blades, count: 1900, size: [1, 1.55], turn: 0.25, shade: 0.9 }],
    strata: [
      { sprites: [root('#d8b484'), root('#3a2418')], count: 16, size: [0.6, 1.3], band: [0, 0] },
      {
        sprites: [ammonite(['#6a5038', '#d8c098', '#f4e8cc'])],
        count: 2,
        size: [0.7, 0.9],
        turn: 3,
        band: [0.26, 0.36],
      },
    ],
    lip: [
      {
        sprites: [tuft(GRASS, -6, 5)],
        count: 38,
        size: [0.7, 1.2],
        turn: 0.3,
        band: [0.42, 0.46],
        shade: 0.8,
      },
      { sprites: blades, count: 50, size: [0.65, 0.9], turn: 0.4, band: [0.45, 0.52] },
    ],
    fringe: [{ sprites: blades, count: 46, size: [0.6, 1.05], turn: 0.3, band: [0.7, 0.8] }],
  },
  decor: { sprites: [tall, tall, tall, tall, tall, tall, daisies, buttercups, cornflowers], share: 1.1 },
  verge: {
    fence: railFence(['#6a4428', '#b88c58', '#ecd0a0']),
    tall: [oak, apple, birch, spruce],
    low: [shrub, bush(LIME, ['#ffffff', '#ffb0d0']), shrub, rock(STONE, 13)],
    density: 0.7,
  },
  pole: pole('#fff6e0', '#5a3820', '#ffc83a', SOIL),
  cloth: cloth(CLOTHS.pennant, ['#d81820', '#ff4a38'], '#ffffff', (pen) =>
    stroke(pen, 'M-12-38V-16', '#ffffff', 7),
  ),
  mine: mine(['#2a3014', '#667230', '#b0b868', '#f0f0b8'], '#f0c828', ['#7a5030', '#b88850', '#e8c488']),
  debris: { sprites: [clod(SOIL), clod(SOIL), clod(GRASS), tuft(GRASS, 9, 5)], dust: '#fff0d0', gravity: 1 },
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
