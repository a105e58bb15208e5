import horizonShader from '../../../shaders/terrains/neon/horizon.glsl';
import type { Horizon } from '../horizon';
import { mote } from '../paint/gear';
import { hill } from '../paint/land';
import { lightMoth, skyline, wireMountains } from '../paint/lights';
import { haze } from '../paint/pen';
import { CYAN, LEMON, PINK } from './sprites';

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.16, 0.26],
  clouds: { lit: '#d040b0', shaded: '#281060', opacity: 0.16 },
  paintFar(pen, random) {
    wireMountains(pen, random, 258, '#3c9cff');
    skyline(pen, random, 1560, 2000, 258, [PINK, CYAN, LEMON]);
    skyline(pen, random, 480, 760, 258, [PINK, CYAN]);
  },
  paintNear(pen) {
    hill(pen, () => 6, ['#a02488', '#2c0c54', '#12062e', '#0a0420', '#060214'], 460, '#ffa0e0');
    haze(pen, 380, 70, 260, 64, '#ff3cbc44');
  },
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
