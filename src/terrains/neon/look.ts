import shader from '../../../shaders/terrains/neon.glsl';
import { palm } from '../paint/arid';
import { CLOTHS, cloth, mote, pole } from '../paint/gear';
import { hill } from '../paint/land';
import { chip, lightMoth, skyline, solid, wireMine, wireMountains } from '../paint/lights';
import { beamFence, crystals } from '../paint/outpost';
import { haze } from '../paint/pen';
import type { Terrain } from '../terrain';

const PINK = '#ff3cbc';
const CYAN = '#34ecff';
const LEMON = '#fff04a';

const chips = [chip(PINK), chip(CYAN), chip('#a880ff')];
const cyanPalm = palm(['#2078ff', CYAN, '#b0fff4'], ['#a020c0', PINK], true);
const pinkPalm = palm(['#a030ff', PINK, '#ffc0e8'], ['#2060e0', CYAN], true);

export const NEON: Terrain = {
  id: 'neon',
  name: { en: 'Neon', ru: 'Неон' },
  shader,
  sun: [0.16, 0.26],
  clouds: { lit: '#d040b0', shaded: '#281060', opacity: 0.16 },
  shade: '#e6dcfa',
  digits: {
    colors: ['#48d8ff', '#58ff8c', '#ff88a8', '#d0a0ff', '#ffd040', '#40ffe0', '#ffffff', '#c0c0e0'],
    outline: '#05030f',
    glow: 1,
  },
  minimap: { closed: '#6c44dc', open: '#0a0620', flag: LEMON },
  paintFar(pen, random) {
    wireMountains(pen, random, 258, '#3c9cff');
    skyline(pen, random, 1560, 2000, 258, [PINK, CYAN, LEMON]);
    skyline(pen, random, 480, 760, 258, [PINK, CYAN]);
  },
  paintNear(pen) {
    hill(pen, () => 6, ['#a02488', '#2c0c54', '#12062e', '#0a0420', '#060214'], 460, '#ffa0e0');
    haze(pen, 380, 70, 260, 64, '#ff3cbc44');
  },
  stamps: {},
  decor: { sprites: [], share: 0 },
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
  weather: {
    sprites: [mote(PINK, true), mote(CYAN, true)],
    count: 30,
    fall: -0.05,
    drift: 0,
    spin: 0,
    size: 13,
  },
  wildlife: { gait: 'flutter', sprites: [lightMoth(CYAN), lightMoth(PINK), lightMoth('#b0ff60')] },
};
