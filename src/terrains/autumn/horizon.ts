import horizonShader from '../../../shaders/terrains/autumn/horizon.glsl';
import type { Horizon } from '../horizon';
import { bird, castle, geese, HAYSTACK } from '../paint/country';
import { cottage, dapple, fields, hill, lake, mist, rolling, track, woods } from '../paint/land';
import { fir } from '../paint/plants';
import { birch, leaves, maple, oak } from './sprites';

const AIR = '#fcd0a0';
const spruce = fir(['#1c2c2c', '#34503c', '#788844']);
const forest = [maple, oak, oak, birch, birch, spruce];

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.13, 0.25],
  clouds: { lit: '#ffe4bc', shaded: '#b0789c', opacity: 0.95 },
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
  weather: { sprites: leaves, count: 26, fall: 0.085, drift: 0.075, spin: 0.2, size: 27 },
  wildlife: {
    gait: 'flutter',
    sprites: [bird(['#38281e', '#8c6c50'], '#f07830'), bird(['#202c48', '#5890d0'], '#f8d848')],
  },
};
