import shader from '../../../shaders/terrains/summer/ground.glsl';
import type { Ground } from '../ground';
import { CLOTHS, clod, cloth, mine, pole, railFence, rock } from '../paint/gear';
import { deepDigits } from '../paint/inks';
import { clover, posy, specks } from '../paint/meadow';
import { stroke } from '../paint/pen';
import { bush, flowers, root, tuft } from '../paint/plants';
import { duck, lilies, reeds } from '../paint/pond';
import { fossils, overhang, undergrowth } from '../paint/turf-stamps';
import { apple, birch, buttercups, daisies, GRASS, LIME, oak, shrub, spruce } from './sprites';

const LUSH = ['#1e5e20', '#2e7a26', '#5caa38'];
const SOIL = ['#4a2e1c', '#7a5030', '#a87848'];
const STONE = ['#5c6070', '#9a9ca4', '#dcd8d0'];
const blades = [tuft(GRASS, 10), tuft(LUSH, 10), tuft(GRASS, 9, 5)];
const cornflowers = flowers(GRASS, '#9cc0ff', '#fff0a0');
const LAWN = ['#a6cc5c00', '#c4e070', '#f0fcb0'];
const LAWN_SHADE = ['#9cc85800', '#78bc4c', '#94d058'];
const UNDERGROWTH = ['#22602400', '#2e7226', '#50962c'];
const HERB = ['#3c8430', '#80c048'];
const PAD = ['#2c8444', '#8cd05c'];
const REED = ['#286c34', '#5ca43c', '#b4dc60'];

export const GROUND: Ground = {
  shader,
  shade: '#e6dfdb',
  digits: deepDigits('#10340e'),
  tones: { closed: '#4c9632', open: '#f2dcae', healed: '#b4d868', opening: '#48b4e0', flag: '#e8302a' },
  glowsFrom: 0.88,
  stamps: {
    cover: [undergrowth(UNDERGROWTH, 0.25)],
    floor: [
      {
        sprites: [tuft(LAWN_SHADE, 6, 5), tuft(LAWN, 6, 5), tuft(LAWN, 7, 4)],
        count: 1100,
        size: [0.8, 1.25],
        turn: 0.3,
      },
      { sprites: [clover(['#6cac50', '#94cc6c', '#b4e088'])], count: 46, size: [0.9, 1.4] },
      {
        sprites: [specks(['#ffffff']), specks(['#ffffff', '#fff070']), specks(['#ffe040'])],
        count: 40,
        size: [0.9, 1.3],
      },
    ],
    strata: [
      { sprites: [root('#d8b484'), root('#3a2418')], count: 16, size: [0.6, 1.3], band: [0, 0] },
      fossils(['#6a5038', '#d8c098', '#f4e8cc']),
    ],
    lip: [
      overhang(GRASS, 0.3),
      { sprites: blades, count: 50, size: [0.65, 0.9], turn: 0.4, band: [0.45, 0.52] },
    ],
    fringe: [{ sprites: blades, count: 46, size: [0.6, 1.05], turn: 0.3, band: [0.7, 0.8] }],
  },
  edgeReach: [-0.1, 0.03, -0.07, 0.1],
  decor: { sprites: [daisies, buttercups, cornflowers], share: 0.26 },
  besideFlag: [daisies, buttercups, cornflowers],
  grass: {
    closed: { root: '#145828', tips: ['#78d058', '#c4dc3c'], height: 0.2 },
    healed: { root: '#84c858', tips: ['#c0f088', '#f0fcac'], height: 0.085 },
  },
  healed: {
    sprites: [
      posy(HERB, ['#b8c4d8', '#ffffff'], '#ffb814'),
      posy(HERB, ['#e89408', '#ffe034'], '#e87410'),
      posy(HERB, ['#6848d0', '#c8a8ff'], '#ffffff', true),
      posy(HERB, ['#d8488c', '#ffa4cc'], '#fff4b0'),
      posy(HERB, ['#3c6cdc', '#90c0ff'], '#fff4b0'),
    ],
    share: 0.3,
  },
  opening: {
    shore: [reeds(REED, '#74401e'), reeds(REED, '#5c3018'), reeds(REED, '#8c5428'), rock(STONE, 6)],
    floating: [lilies(PAD), lilies(PAD, ['#f0609c', '#ffe4f0']), lilies(PAD, ['#e0e8c8', '#ffffff'])],
    swimmers: [
      duck(['#b8c4d8', '#ffffff'], '#ffffff', '#ff9420', '#ffe450'),
      duck(['#6c4830', '#dcccb4'], '#14844c', '#ffc828'),
    ],
  },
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
};
