import shader from '../../../shaders/terrains/winter/ground.glsl';
import type { Ground } from '../ground';
import { SNOWMAN } from '../paint/country';
import { CLOTHS, clod, cloth, mine, pole, railFence, rock } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import { bush, tree, tuft } from '../paint/plants';
import { firs, SNOW, spruce } from './sprites';

const FROST = ['#7c94cc', '#b8ccf0', '#e8f0ff', '#ffffff'];
const STONE = ['#38405c', '#68749c', '#a8b4d0'];
const stalks = tuft(['#8c7c7400', '#9c8468', '#d8c4a0'], 11, 4);

export const GROUND: Ground = {
  shader,
  shade: '#dce6fc',
  digits: brightDigits('#0a1c40'),
  minimap: { closed: '#e8f0fc', open: '#2468a4', flag: '#e02028' },
  stamps: {},
  decor: { sprites: [stalks, stalks, rock(STONE, 4.5, '#ffffff')], share: 0.16 },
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
