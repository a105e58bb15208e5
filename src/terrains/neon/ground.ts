import shader from '../../../shaders/terrains/neon/ground.glsl';
import tintShader from '../../../shaders/terrains/neon/tint.glsl';
import type { Ground } from '../ground';
import { palm } from '../paint/arid';
import { CLOTHS, cloth, pole } from '../paint/gear';
import { chip, solid, wireMine } from '../paint/lights';
import { beamFence, crystals } from '../paint/outpost';
import { afloat, wireDuck } from '../paint/pond';
import { CYAN, LEMON, PINK } from './sprites';

const chips = [chip(PINK), chip(CYAN), chip('#a880ff')];
const cyanPalm = palm(['#2078ff', CYAN, '#b0fff4'], ['#a020c0', PINK], true);
const pinkPalm = palm(['#a030ff', PINK, '#ffc0e8'], ['#2060e0', CYAN], true);

export const GROUND: Ground = {
  shader,
  tintShader,
  shade: '#e6dcfa',
  digits: {
    colors: ['#48d8ff', '#58ff8c', '#ff88a8', '#d0a0ff', '#ffd040', '#40ffe0', '#ffffff', '#c0c0e0'],
    outline: '#05030f',
    quiet: '#9a98dc',
    glow: 1,
  },
  tones: { closed: '#6058f0', open: '#0a0620', healed: '#2c2878', opening: '#1c78e8', flag: LEMON },
  glowsFrom: 0.7,
  stamps: {},
  edgeReach: [-0.045, 0.045, -0.045, 0.1],
  decor: { sprites: [], share: 0 },
  healed: { sprites: [], share: 0 },
  opening: {
    shore: [],
    floating: [{ ...afloat(chip(CYAN)), glows: true }],
    swimmers: [wireDuck(LEMON), wireDuck(PINK)],
  },
  verge: {
    fence: beamFence(CYAN, [-7, -15]),
    tall: [
      cyanPalm,
      pinkPalm,
      solid('M-13 0-9-92 0-108 9-92 13 0 0 7Z', 'M0-108V7M-9-92 0-87 9-92', CYAN, 44, 108),
    ],
    low: [
      solid('M-19 0 0-32 19 0 0 9Z', 'M0-32V9', PINK, 48, 32),
      solid('M-13 0V-17L0-24 13-17V0L0 7Z', 'M-13-17 0-10 13-17M0-10V7', '#a880ff', 38, 24),
      crystals(['#4018a0', PINK, '#ffe0f8'], 30),
    ],
    density: 0.45,
  },
  pole: { ...pole('#ffffff', '#14082c', LEMON, ['#14082c', '#30186c']), glows: true },
  cloth: { ...cloth(CLOTHS.pennant, ['#ffd820', '#ffff9c'], '#14082c'), glows: true },
  mine: wireMine(CYAN, PINK),
  debris: { sprites: chips, dust: '#8050f0', gravity: 0.6 },
};
