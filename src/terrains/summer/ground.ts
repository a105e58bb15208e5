import shader from '../../../shaders/terrains/summer/ground.glsl';
import type { Ground } from '../ground';
import { ammonite, CLOTHS, clod, cloth, mine, pole, railFence, rock } from '../paint/gear';
import { DEEP_DIGITS } from '../paint/inks';
import { stroke } from '../paint/pen';
import { bush, flowers, root, tuft } from '../paint/plants';
import { apple, birch, buttercups, daisies, GRASS, LIME, oak, shrub, spruce, tall } from './sprites';

const LUSH = ['#1e5e20', '#2e7a26', '#5caa38'];
const SOIL = ['#4a2e1c', '#7a5030', '#a87848'];
const STONE = ['#5c6070', '#9a9ca4', '#dcd8d0'];
const blades = [tuft(GRASS, 10), tuft(LUSH, 10), tuft(GRASS, 9, 5)];
const cornflowers = flowers(GRASS, '#9cc0ff', '#fff0a0');

export const GROUND: Ground = {
  shader,
  shade: '#e6dfdb',
  digits: DEEP_DIGITS,
  minimap: { closed: '#4c9632', open: '#f2dcae', flag: '#e8302a' },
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
};
