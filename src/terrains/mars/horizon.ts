import skyShader from '../../../shaders/terrains/plain-sky.glsl';
import horizonShader from '../../../shaders/terrains/still-horizon.glsl';
import type { Horizon } from '../horizon';
import { mote } from '../paint/gear';
import { dustDevil } from '../paint/outpost';
import { figures } from './figures';
import { HOURS } from './hours';

export const HORIZON: Horizon = {
  horizonShader,
  skyShader,
  hours: HOURS,
  landscape: { id: 'mars', isDry: true, figures },
  weather: { sprites: [mote('#ffb888', true)], count: 34, fall: -0.014, drift: 0.02, spin: 0, size: 9 },
  wildlife: { gait: 'whirl', sprites: [dustDevil('#f8b888', 130), dustDevil('#e8a070', 90)] },
};
