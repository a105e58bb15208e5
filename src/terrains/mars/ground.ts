import shader from '../../../shaders/terrains/mars/ground.glsl';
import type { Ground } from '../ground';
import { CLOTHS, clod, cloth, mine, pole, rock } from '../paint/gear';
import { deepDigits } from '../paint/inks';
import { bulbs, lichen, specks } from '../paint/meadow';
import { beamFence, crystals, DISH, DOME, ROCKET, SOLAR_PANEL, spire } from '../paint/outpost';
import { oval } from '../paint/pen';
import { SWEEPER } from '../paint/pond';
import { BASALT, boulder, pebble, RUST, stone } from './sprites';

const ICE = ['#184c78', '#40c8e0', '#e8ffff'];
const pillar = spire(RUST, 116);
const stump = spire(RUST, 72);

export const GROUND: Ground = {
  shader,
  shade: '#e8d8e2',
  digits: deepDigits('#0c4448'),
  tones: { closed: '#b04828', open: '#f8dcb0', healed: '#a8e4c4', opening: '#38a8d8', flag: '#40e0ff' },
  glowsFrom: 0.9,
  stamps: {
    floor: [
      { sprites: [specks(['#ffffff', '#f0ffd8'], 0.8)], count: 22, size: [0.8, 1.2] },
      { sprites: [lichen(['#54bc9c', '#90e4bc', '#ccf8dc'])], count: 40, size: [0.7, 1.2] },
    ],
  },
  decor: { sprites: [pebble, pebble, rock(RUST, 4), crystals(ICE, 11)], share: 0.25 },
  healed: {
    sprites: [
      bulbs('#28786c', ['#b02868', '#ff78a8', '#ffffff']),
      bulbs('#587428', ['#d08410', '#ffd848', '#ffffff']),
      crystals(ICE, 19),
    ],
    share: 0.45,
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
  cloth: cloth(CLOTHS.banner, ['#c8f4ff', '#ffffff'], '#14284c', (pen) =>
    oval(pen, -1, -27.7, 4.8, 4.8, '#1888d8'),
  ),
  mine: mine(['#282838', '#787c94', '#c8ccdc', '#ffffff'], '#20c8f0', BASALT),
  debris: { sprites: [clod(RUST), clod(BASALT)], dust: '#e89868', gravity: 0.22 },
};
