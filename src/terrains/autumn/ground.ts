import shader from '../../../shaders/terrains/autumn/ground.glsl';
import type { Ground } from '../ground';
import { HAYSTACK, PUMPKINS, stoneWall } from '../paint/country';
import { CLOTHS, clod, cloth, mine, pole } from '../paint/gear';
import { deepDigits } from '../paint/inks';
import { clover, pumpkin, sheaf } from '../paint/meadow';
import { bush, mushroom, root, tuft } from '../paint/plants';
import { afloat, duck, reeds } from '../paint/pond';
import { fossils, overhang, undergrowth } from '../paint/turf-stamps';
import { birch, GOLD, leaves, maple, oak, SCARLET } from './sprites';

const GRASS = ['#94380c', '#c45c10', '#f8a030'];
const RUSSET = ['#842810', '#b04012', '#e46c22'];
const SOIL = ['#38241e', '#644430', '#96704c'];
const blades = [tuft(GRASS, 10), tuft(RUSSET, 10), tuft(GRASS, 9, 5)];
const straw = tuft(['#a8641c00', '#d8a040', '#ffe8a0'], 15, 7);
const gorse = bush(GOLD);
const shrub = bush(SCARLET);
const STUBBLE = ['#c0903c88', '#d8a848', '#fff6c8'];
const UNDERGROWTH = ['#94381000', '#a84412', '#cc681c'];
const VINE = ['#4c6420', '#94a838'];
const ORANGE = ['#a8380c', '#f07814', '#ffc054'];
const REED = ['#6c5020', '#b88c38', '#f4dc8c'];

export const GROUND: Ground = {
  shader,
  shade: '#ecddda',
  digits: deepDigits('#44200c'),
  tones: { closed: '#b4601c', open: '#f0e2c8', healed: '#e8c464', opening: '#24546c', flag: '#10b4c0' },
  glowsFrom: 0.88,
  stamps: {
    cover: [
      undergrowth(UNDERGROWTH, 0.45),
      { sprites: leaves, count: 60, size: [0.8, 1.15], turn: 3, shade: 0.8 },
    ],
    floor: [
      { sprites: [clover(['#94a444', '#bccc64', '#d4e084'])], count: 24, size: [0.9, 1.4] },
      { sprites: [tuft(STUBBLE, 5, 4)], count: 320, size: [0.8, 1.2], turn: 0.2 },
    ],
    strata: [
      { sprites: [root('#c8a078'), root('#281818')], count: 26, size: [0.8, 1.7], band: [0, 0] },
      fossils(['#5a4434', '#c8b090', '#f0e4cc']),
    ],
    lip: [
      overhang(GRASS, 0.4),
      { sprites: blades, count: 64, size: [0.55, 0.85], turn: 0.5, band: [0.45, 0.52] },
      { sprites: leaves, count: 9, size: [0.5, 0.7], turn: 3, band: [0.4, 0.7] },
    ],
    fringe: [{ sprites: blades, count: 46, size: [0.6, 1.05], turn: 0.4, band: [0.7, 0.8] }],
  },
  edgeReach: [-0.1, 0.03, -0.07, 0.1],
  decor: {
    sprites: [straw, straw, mushroom(['#a01818', '#f84830'])],
    share: 0.25,
  },
  grass: {
    closed: { root: '#8c2c14', tips: ['#ff7830', '#f4c038'], height: 0.2 },
    healed: { root: '#d8ac58', tips: ['#ffe898', '#fff8d0'], height: 0.075 },
  },
  healed: {
    sprites: [
      pumpkin(ORANGE, VINE, 1.45),
      pumpkin(ORANGE, VINE, 1.2),
      sheaf(['#a06818', '#d89c30', '#ffdc78']),
      mushroom(['#a01818', '#f84830']),
    ],
    share: 0.2,
  },
  opening: {
    shore: [reeds(REED, '#4c2414'), reeds(REED, '#f8ecd0')],
    floating: leaves.map(afloat),
    swimmers: [
      duck(['#b0b0c8', '#ffffff'], '#ffffff', '#f07020'),
      duck(['#6c4830', '#dcccb4'], '#14845c', '#ffc828'),
    ],
  },
  verge: {
    fence: stoneWall(['#40343c', '#948484', '#e8d8c0']),
    tall: [maple, oak, birch],
    low: [shrub, shrub, gorse, gorse, PUMPKINS, PUMPKINS, PUMPKINS, HAYSTACK],
    density: 0.8,
  },
  pole: pole('#fff6e0', '#38241e', '#e8f4ff', SOIL),
  cloth: cloth(CLOTHS.swallowtail, ['#5ce8f0', '#a8fcfc'], '#083c48'),
  mine: mine(['#1c2828', '#40564c', '#7c9480', '#c8d8b8'], '#d86c20', SOIL),
  debris: { sprites: [clod(SOIL), ...leaves], dust: '#fff0d8', gravity: 0.8 },
};
