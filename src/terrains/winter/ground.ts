import shader from '../../../shaders/terrains/winter/ground.glsl';
import type { Ground } from '../ground';
import { SNOWMAN } from '../paint/country';
import { CLOTHS, clod, cloth, mine, pole, railFence, rock } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import { prints, sapling, specks } from '../paint/meadow';
import { bush, tree, tuft } from '../paint/plants';
import { reeds, skater } from '../paint/pond';
import { firs, SNOW, spruce } from './sprites';

const FROST = ['#7c94cc', '#b8ccf0', '#e8f0ff', '#ffffff'];
const STONE = ['#38405c', '#68749c', '#a8b4d0'];
const DRY_REED = ['#6c5844', '#b8986c', '#f0e0bc'];
const stalks = tuft(['#8c7c7400', '#9c8468', '#d8c4a0'], 11, 4);
const tracks = [prints('#34609c', '#a4c8f0'), prints('#34609c', '#a4c8f0', true)];

export const GROUND: Ground = {
  shader,
  shade: '#eaf2fe',
  digits: brightDigits('#0a1c40', '#d2e4fc'),
  tones: { closed: '#e8f0fc', open: '#143468', healed: '#6090cc', opening: '#80c4ec', flag: '#e02028' },
  glowsFrom: 0.97,
  stamps: {
    floor: [
      { sprites: tracks, count: 3, size: [1.2, 1.5], turn: 0.7 },
      { sprites: [specks(['#e4eeff', '#b0d0f4'], 0.6)], count: 24, size: [0.8, 1.4] },
    ],
  },
  edgeReach: [-0.085, 0.04, -0.03, 0.105],
  decor: { sprites: [stalks, stalks, rock(STONE, 4.5, '#ffffff')], share: 0.1 },
  healed: {
    sprites: [sapling(['#0c4038', '#38946c']), sapling(['#14502c', '#58b060']), rock(SNOW, 5.5)],
    share: 0.08,
  },
  opening: {
    shore: [reeds(DRY_REED, '#5c3c28'), reeds(DRY_REED, '#f4f8ff'), rock(STONE, 7, '#ffffff')],
    floating: [],
    swimmers: [skater('#e02838', '#ffe060'), skater('#f8a820', '#e02838')],
  },
  verge: {
    fence: railFence(['#402c28', '#74503c', '#a07858'], '#ffffff'),
    tall: [...firs, ...firs, spruce, SNOWMAN, tree(FROST, ['#302c40', '#5c5468', '#8c8494'], true)],
    low: [bush(FROST), rock(STONE, 14, '#ffffff'), rock(SNOW, 15), rock(SNOW, 11)],
    density: 0.85,
  },
  pole: pole('#54382c', '#281820', '#e02028', SNOW),
  cloth: cloth(CLOTHS.pennant, ['#b80c20', '#e82830'], '#6c0818'),
  mine: mine(['#181e2c', '#3c4a5c', '#74889c', '#c8dcec'], '#f04828', SNOW),
  debris: { sprites: [clod(SNOW), clod(SNOW), clod(['#58a8dc', '#d8f4ff'])], dust: '#ffffff', gravity: 0.85 },
};
