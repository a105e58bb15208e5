import shader from '../../../shaders/terrains/mars/ground.glsl';
import type { Ground } from '../ground';
import { CLOTHS, clod, cloth, mine, pole, rock } from '../paint/gear';
import { deepDigits } from '../paint/inks';
import { bulbs, lichen, specks } from '../paint/meadow';
import { beamFence, crystals, DISH, DOME, ROCKET, SOLAR_PANEL, spire } from '../paint/outpost';
import { oval, stroke } from '../paint/pen';
import { SWEEPER } from '../paint/pond';
import { BASALT, boulder, pebble, RUST, stone } from './sprites';

const ICE = ['#184c78', '#40c8e0', '#e8ffff'];
const pillar = spire(RUST, 116);
const stump = spire(RUST, 72);

export const GROUND: Ground = {
  shader,
  shade: '#e8d8e2',
  digits: deepDigits('#0c4448'),
  tones: { closed: '#b04828', open: '#f8dcb0', healed: '#b8e8bc', opening: '#38a8d8', flag: '#40e0ff' },
  glowsFrom: 0.9,
  stamps: {
    floor: [
      { sprites: [specks(['#ffffff', '#f0ffd8'], 0.8)], count: 22, size: [0.8, 1.2] },
      { sprites: [lichen(['#54bc9c', '#90e4bc', '#ccf8dc'])], count: 12, size: [0.8, 1.3] },
      {
        sprites: [lichen(['#e09868', '#ffc890', '#fff0c8']), lichen(['#b898d8', '#e0c4f4', '#fcecff'])],
        count: 6,
        size: [0.7, 1.1],
      },
    ],
  },
  edgeReach: [-0.035, 0.03, -0.03, 0.095],
  decor: { sprites: [pebble, rock(BASALT, 8), rock(RUST, 9), crystals(ICE, 17)], share: 0.14 },
  healed: {
    sprites: [
      bulbs('#28786c', ['#b02868', '#ff78a8', '#ffffff']),
      bulbs('#587428', ['#d08410', '#ffd848', '#ffffff']),
      bulbs('#30508c', ['#5030c0', '#b090ff', '#ffffff']),
      crystals(ICE, 19),
    ],
    share: 0.2,
  },
  opening: {
    shore: [],
    floating: [],
    swimmers: [SWEEPER],
  },
  verge: {
    fence: beamFence('#ffb060', [-12]),
    tall: [pillar, stump, DOME, DISH, ROCKET, pillar, DOME],
    low: [boulder, boulder, boulder, stone, stone, SOLAR_PANEL, crystals(ICE, 32)],
    density: 0.55,
  },
  pole: pole('#ffffff', '#282038', '#6cf0ff', BASALT),
  cloth: cloth(CLOTHS.banner, ['#c8f4ff', '#ffffff'], '#14284c', (pen) => {
    oval(pen, -1, -27.7, 4.8, 4.8, '#1888d8');
    stroke(pen, 'M-10-24Q1-23 9-32', '#ff7020', 2);
  }),
  mine: mine(['#282838', '#787c94', '#c8ccdc', '#ffffff'], '#20c8f0', BASALT),
  debris: { sprites: [clod(RUST), clod(BASALT)], dust: '#e89868', gravity: 0.22 },
};
