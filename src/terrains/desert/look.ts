import shader from '../../../shaders/terrains/desert.glsl';
import { dunes, mesa, palm, pricklyPear, pyramid, ROPE_FENCE, saguaro, TUMBLEWEED } from '../paint/arid';
import { ammonite, CLOTHS, clod, cloth, mine, mote, pole, rock } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import { hill, lake, mist, place, rolling, woods } from '../paint/land';
import { between, oval } from '../paint/pen';
import { tuft } from '../paint/plants';
import type { Terrain } from '../terrain';

const SAND = ['#b86c48', '#e8a860', '#ffdc98'];
const CACTUS = ['#1c4c38', '#40884c', '#9cc86c'];
const SANDSTONE = ['#7c3c38', '#c46c44', '#f4b47c'];
const AIR = '#fce4bc';

const cactus = saguaro(CACTUS, 112);
const datePalm = palm(['#1c5434', '#48903c', '#b0d05c'], ['#54341e', '#b88850']);
const pear = pricklyPear(CACTUS, 1);
const boulder = rock(SANDSTONE, 16);
const scrub = tuft(['#a8743800', '#8c7434', '#c8b464'], 12, 9);

export const DESERT: Terrain = {
  id: 'desert',
  name: { en: 'Desert', ru: 'Пустыня' },
  shader,
  sun: [0.19, 0.13],
  clouds: { lit: '#fffaf0', shaded: '#c8e4e4', opacity: 0.55 },
  shade: '#f6e6e0',
  digits: brightDigits('#2c100c'),
  minimap: { closed: '#f4c678', open: '#8c4a30', flag: '#1c3c9c' },
  paintFar(pen, random) {
    for (let x = 60; x < 2048; x += between(random, 170, 290)) {
      mesa(pen, random, x, 280, between(random, 30, 90), between(random, 70, 120), SANDSTONE);
    }
    mist(pen, 120, 290, AIR, 0.55, 0.75);
    for (const [x, reach, tall] of [
      [150, 70, 170],
      [310, 16, 150],
      [620, 60, 160],
      [1250, 90, 140],
      [1690, 20, 190],
      [1860, 84, 200],
    ] as const) {
      mesa(pen, random, x, 300, reach, tall, SANDSTONE);
    }
    mist(pen, 120, 320, AIR, 0.1, 0.55);
  },
  paintNear(pen, random) {
    hill(pen, rolling(random, 56, 6, 200), ['#fcdca4', '#f0bc7c'], 100);
    dunes(pen, random, 90, 28, SAND);
    mist(pen, 20, 170, AIR, 0.5, 0.4);
    dunes(pen, random, 180, 48, SAND);
    mist(pen, 100, 320, AIR, 0.2, 0.28);
    dunes(pen, random, 330, 70, SAND);
    pyramid(pen, 470, 400, 76);
    pyramid(pen, 320, 425, 120);
    lake(pen, random, 1730, 372, 150, ['#b8f0d8', '#40c4c8', '#2090b8']);
    for (const x of [1570, 1615, 1680, 1830, 1885])
      place(pen, datePalm, x, between(random, 356, 372), between(random, 0.5, 0.75));
    dunes(pen, random, 560, 104, ['#94503c', '#d89050', '#f8c878']);
    woods(pen, random, () => 570, [cactus, pear, boulder, scrub, scrub], 0.55, 80, 90, 0.6);
    mist(pen, 200, 640, '#c87060', 0, 0.3);
  },
  stamps: {
    strata: [
      {
        sprites: [ammonite(['#8c5838', '#f0dcb8', '#fffaec'])],
        count: 4,
        size: [0.7, 1.1],
        turn: 3,
        band: [0.15, 0.36],
      },
    ],
  },
  decor: { sprites: [scrub, scrub, pricklyPear(CACTUS, 0.42), rock(SANDSTONE, 4.5)], share: 0.22 },
  verge: {
    fence: ROPE_FENCE,
    tall: [cactus, saguaro(CACTUS, 84), datePalm],
    low: [pear, boulder, rock(SANDSTONE, 10), tuft(['#486c40', '#78a868', '#c8dc9c'], 26, 15)],
    density: 0.55,
  },
  pole: pole('#54341e', '#28140c', '#30c8c8', SAND),
  cloth: cloth(CLOTHS.swallowtail, ['#142878', '#2450c0'], '#0c1440', (pen) =>
    oval(pen, -4, -27.5, 3.6, 3.6, '#ffffff'),
  ),
  mine: mine(['#28240f', '#5c542c', '#988c50', '#dcd498'], '#202020', SAND),
  debris: { sprites: [clod(SAND), mote('#f8d490'), mote('#e0a860')], dust: '#fcdca0', gravity: 1 },
  weather: { sprites: [mote('#fff0c8')], count: 44, fall: 0.012, drift: 0.3, spin: 0, size: 6 },
  wildlife: { gait: 'roll', sprites: [TUMBLEWEED, TUMBLEWEED] },
};
