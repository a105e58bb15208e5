import skyShader from '../../../shaders/terrains/plain-sky.glsl';
import horizonShader from '../../../shaders/terrains/still-horizon.glsl';
import type { Horizon } from '../horizon';
import { butterfly, mote } from '../paint/gear';
import { figures } from './figures';
import { HOURS } from './hours';

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'summer', figures },
  weather: { sprites: [mote('#fffbe0')], count: 16, fall: -0.008, drift: 0.05, spin: 0, size: 9 },
  hasFireflies: true,
  wildlife: {
    gait: 'flutter',
    sprites: [
      butterfly(['#ffe060', '#ff9420'], '#3a2010'),
      butterfly(['#e0f8ff', '#48a8ff'], '#182858'),
      butterfly(['#fff4b0', '#ffffff'], '#585040'),
    ],
  },
};
