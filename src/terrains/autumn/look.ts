import shader from '../../../shaders/terrains/autumn.glsl';
import { bird, castle, geese, HAYSTACK, PUMPKINS, stoneWall } from '../paint/country';
import { ammonite, CLOTHS, clod, cloth, mine, pole } from '../paint/gear';
import { DEEP_DIGITS } from '../paint/inks';
import { cottage, dapple, fields, hill, lake, mist, rolling, track, woods } from '../paint/land';
import { bush, fir, leaf, mushroom, root, tree, tuft } from '../paint/plants';
import type { Terrain } from '../terrain';

const GRASS = ['#94380c', '#c45c10', '#f8a030'];
const RUSSET = ['#842810', '#b04012', '#e46c22'];
const SCARLET = ['#561428', '#a82424', '#e8542c', '#ffa858'];
const AMBER = ['#6c2c1c', '#c8601c', '#f8a028', '#ffe078'];
const GOLD = ['#7c5018', '#cc9420', '#f8d040', '#fff4a0'];
const SOIL = ['#38241e', '#644430', '#96704c'];
const BARK = ['#30201e', '#54382c', '#886040'];
const AIR = '#fcd0a0';

const blades = [tuft(GRASS, 10), tuft(RUSSET, 10), tuft(GRASS, 9, 5)];
const leaves = [SCARLET, AMBER, GOLD].map((tones) => leaf(tones.slice(0, 3)));
const maple = tree(SCARLET, BARK);
const oak = tree(AMBER, BARK);
const birch = tree(GOLD, ['#a89ca4', '#f4e8d8', '#fffaf0'], true);
const spruce = fir(['#1c2c2c', '#34503c', '#788844']);
const forest = [maple, oak, oak, birch, birch, spruce];
const straw = tuft(['#a8641c00', '#d8a040', '#ffe8a0'], 15, 7);
const gorse = bush(GOLD);
const shrub = bush(SCARLET);

export const AUTUMN: Terrain = {
  id: 'autumn',
  name: { en: 'Autumn', ru: 'Осень' },
  shader,
  sun: [0.13, 0.25],
  clouds: { lit: '#ffe4bc', shaded: '#b0789c', opacity: 0.95 },
  shade: '#ecddda',
  digits: DEEP_DIGITS,
  minimap: { closed: '#b4601c', open: '#f0e2c8', flag: '#10b4c0' },
  paintFar(pen, random) {
    geese(pen, 1720, 60, '#5c3c58');
    hill(pen, rolling(random, 165, 42, 170), ['#a878a0', '#e0a498'], 150);
    hill(pen, rolling(random, 215, 30, 130), ['#90587c', '#d89080'], 130);
    mist(pen, 110, 290, AIR, 0.25, 0.6);
    const ridge = rolling(random, 268, 18, 150);
    hill(pen, ridge, ['#a85848', '#c87848'], 90);
    woods(pen, random, ridge, forest, 0.14, 1100, 70, 0.9);
    mist(pen, 220, 340, AIR, 0.3, 0.6);
  },
  paintNear(pen, random) {
    const back = rolling(random, 66, 22, 190);
    hill(pen, back, ['#d89c48', '#b06c38'], 130);
    woods(pen, random, back, forest, 0.2, 1100, 100, 0.75);
    mist(pen, 20, 200, AIR, 0.25, 0.55);
    const middle = rolling(random, 185, 26, 230);
    hill(pen, middle, ['#e4b050', '#a86c30'], 200, '#ffe098');
    fields(pen, random, middle, ['#ecc460', '#9c6438', '#d09440', '#a8983c'], '#5c3018', 150);
    lake(pen, random, 1740, 250, 250, ['#ffe8b8', '#eca890', '#8c80b4']);
    woods(pen, random, middle, forest, 0.3, 330, 20, 0.55);
    mist(pen, 120, 380, AIR, 0.08, 0.36);
    const crag = rolling(random, 365, 34, 260);
    hill(pen, crag, ['#d09438', '#8c5024'], 190, '#f8d078');
    dapple(pen, random, crag, 170, '#f8c85c55', '#7c3c2044');
    track(pen, 335, crag(335) + 42, 590, 40, ['#f4d8a0', '#c89c6c']);
    woods(pen, random, crag, forest, 0.46, 150, 20, 0.5);
    castle(pen, 330, crag(330) + 44, 1.7);
    cottage(pen, 1660, crag(1660) + 60, 1.3, '#ffe8c4', ['#4c3c60', '#84688c']);
    woods(pen, random, (x) => crag(x) + 64, [HAYSTACK], 0.55, 30, 50, 0.7);
    mist(pen, 280, 540, AIR, 0.03, 0.22);
    const front = rolling(random, 540, 30, 300);
    hill(pen, front, ['#a86020', '#5c2c1c'], 150, '#e0a040');
    woods(pen, random, front, forest, 0.52, 520, 150, 0.8);
    mist(pen, 300, 640, '#8c5878', 0.04, 0.4);
  },
  stamps: {
    cover: [
      { sprites: blades, count: 1800, size: [1, 1.55], turn: 0.45, shade: 0.88 },
      { sprites: leaves, count: 90, size: [0.8, 1.15], turn: 3, shade: 0.8 },
    ],
    floor: [{ sprites: leaves.slice(1), count: 9, size: [0.5, 0.7], turn: 3 }],
    strata: [
      { sprites: [root('#c8a078'), root('#281818')], count: 26, size: [0.8, 1.7], band: [0, 0] },
      {
        sprites: [ammonite(['#5a4434', '#c8b090', '#f0e4cc'])],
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
        turn: 0.4,
        band: [0.42, 0.46],
        shade: 0.8,
      },
      { sprites: blades, count: 64, size: [0.55, 0.85], turn: 0.5, band: [0.45, 0.52] },
      { sprites: leaves, count: 9, size: [0.5, 0.7], turn: 3, band: [0.4, 0.7] },
    ],
    fringe: [{ sprites: blades, count: 46, size: [0.6, 1.05], turn: 0.4, band: [0.7, 0.8] }],
  },
  decor: {
    sprites: [straw, straw, straw, straw, straw, straw, straw, mushroom(['#a01818', '#f84830'])],
    share: 0.8,
  },
  verge: {
    fence: stoneWall(['#40343c', '#948484', '#e8d8c0']),
    tall: [maple, oak, birch],
    low: [shrub, shrub, gorse, gorse, PUMPKINS, PUMPKINS, PUMPKINS, HAYSTACK],
    density: 0.8,
  },
  pole: pole('#fff6e0', '#38241e', '#e8f4ff', SOIL),
  cloth: cloth(CLOTHS.swallowtail, ['#008c9c', '#14c4cc'], '#ffffff'),
  mine: mine(['#1c2828', '#40564c', '#7c9480', '#c8d8b8'], '#d86c20', SOIL),
  debris: { sprites: [clod(SOIL), ...leaves], dust: '#fff0d8', gravity: 0.8 },
  weather: { sprites: leaves, count: 26, fall: 0.085, drift: 0.075, spin: 0.2, size: 27 },
  wildlife: {
    gait: 'flutter',
    sprites: [bird(['#38281e', '#8c6c50'], '#f07830'), bird(['#202c48', '#5890d0'], '#f8d848')],
  },
};
