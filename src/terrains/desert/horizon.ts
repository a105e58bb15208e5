import horizonShader from '../../../shaders/terrains/desert/horizon.glsl';
import type { Horizon } from '../horizon';
import { TUMBLEWEED } from '../paint/arid';
import { mote } from '../paint/gear';
import { figures } from './figures';
import { HOURS } from './hours';

export const HORIZON: Horizon = {
  horizonShader,
  hours: HOURS,
  landscape: { id: 'desert', figures },
  weather: { sprites: [mote('#fff0c8')], count: 44, fall: 0.012, drift: 0.3, spin: 0, size: 6 },
  wildlife: { gait: 'roll', sprites: [TUMBLEWEED, TUMBLEWEED] },
};
