import skyShader from '../../../shaders/terrains/plain-sky.glsl';
import horizonShader from '../../../shaders/terrains/still-horizon.glsl';
import type { Horizon } from '../horizon';
import { bird } from '../paint/country';
import { figures } from './figures';
import { HOURS } from './hours';
import { leaves } from './sprites';

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'autumn', figures },
  weather: { sprites: leaves, count: 26, fall: 0.085, drift: 0.075, spin: 0.2, size: 27 },
  hasFireflies: true,
  wildlife: {
    gait: 'flutter',
    sprites: [bird(['#38281e', '#8c6c50'], '#f07830'), bird(['#202c48', '#5890d0'], '#f8d848')],
  },
};
