import horizonShader from '../../../shaders/terrains/neon/horizon.glsl';
import skyShader from '../../../shaders/terrains/neon/sky.glsl';
import type { Horizon } from '../horizon';
import { mote } from '../paint/gear';
import { lightMoth } from '../paint/lights';
import { figures } from './figures';
import { HOURS } from './hours';
import { CYAN, PINK } from './sprites';

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'neon', isDry: true, figures },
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
