import horizonShader from '../../../shaders/terrains/still-horizon.glsl';
import skyShader from '../../../shaders/terrains/winter/sky.glsl';
import type { Horizon } from '../horizon';
import { bird, SNOWFLAKE } from '../paint/country';
import { mote } from '../paint/gear';
import { figures } from './figures';
import { HOURS } from './hours';

const flake = mote('#ffffff');

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'winter', figures },
  weather: {
    sprites: [flake, flake, flake, SNOWFLAKE],
    count: 120,
    fall: 0.11,
    drift: 0.05,
    spin: 0,
    size: 16,
  },
  wildlife: {
    gait: 'flutter',
    sprites: [bird(['#181c2c', '#68748c'], '#f03c3c'), bird(['#202838', '#7890a8'], '#f8d040')],
  },
};
