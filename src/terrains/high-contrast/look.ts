import shader from '../../../shaders/terrains/contrast/ground.glsl';
import skyShader from '../../../shaders/terrains/plain-sky.glsl';
import horizonShader from '../../../shaders/terrains/still-horizon.glsl';
import { CLOTHS, clod, cloth, mine, pole } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import type { Palette } from '../palette';
import type { Terrain } from '../terrain';

const SLATE = ['#303542', '#707a8f'];

const DARK = '#10121a';

/** No hour changes a colour here. */
const PLAIN: Palette = {
  sky: [DARK, DARK, DARK, DARK],
  sun: { at: [0.2, 0.4], color: DARK, radius: 0 },
  glow: { color: DARK, reach: 1 },
  clouds: { lit: DARK, shaded: DARK, opacity: 0 },
  land: { sun: [1, 1, 1], shade: [1, 1, 1] },
  mist: { color: DARK, banks: 0, veil: 0 },
  field: { sun: [1, 1, 1], shade: [1, 1, 1] },
};

/** The dark high-contrast look. It stands in for any terrain, and has no scenery to distract. */
export const look: Terrain = {
  shader,
  horizonShader,
  skyShader,
  hours: { dawn: PLAIN, noon: PLAIN, evening: PLAIN, dusk: PLAIN },
  landscape: null,
  shade: '#ffffff',
  digits: brightDigits('#000000', '#a8b0c0'),
  tones: { closed: '#707a8f', open: '#08090d', healed: '#0c2018', opening: '#08142c', flag: '#ffe600' },
  glowsFrom: 1,
  stamps: {},
  edgeReach: [-0.025, 0.025, -0.025, 0.09],
  decor: { sprites: [], share: 0 },
  healed: { sprites: [], share: 0 },
  opening: { shore: [], floating: [], swimmers: [] },
  verge: { fence: { width: 1, above: 1, below: 0, paint() {} }, tall: [], low: [], density: 0 },
  pole: pole('#ffffff', '#000000', '#ffffff', ['#000000', '#000000']),
  cloth: cloth(CLOTHS.banner, ['#ffe600', '#fff45c'], '#000000'),
  mine: mine(['#505058', '#d0d0d8', '#ffffff'], '#ff4a36', ['#000000', '#181820']),
  debris: { sprites: [clod(SLATE)], dust: '#40465a', gravity: 1 },
  weather: { sprites: [], count: 0, fall: 0, drift: 0, spin: 0, size: 0 },
  wildlife: { gait: 'flutter', sprites: [] },
};
