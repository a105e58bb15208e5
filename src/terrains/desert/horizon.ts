import horizonShader from '../../../shaders/terrains/desert/horizon.glsl';
import skyShader from '../../../shaders/terrains/plain-sky.glsl';
import type { Horizon } from '../horizon';
import { TUMBLEWEED } from '../paint/arid';
import { mote } from '../paint/gear';
import { figures } from './figures';
import { HOURS } from './hours';

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'desert', isDry: true, figures },
  weather: { sprites: [mote('#fff0c8')], count: 44, fall: 0.012, drift: 0.3, spin: 0, size: 6 },
  hasFireflies: true,
  wildlife: { gait: 'roll', sprites: [TUMBLEWEED, TUMBLEWEED] },
};
