import horizonShader from '../../../shaders/terrains/winter/horizon.glsl';
import type { Horizon } from '../horizon';
import { bird, SNOWFLAKE } from '../paint/country';
import { mote } from '../paint/gear';
import { cottage, dapple, hill, lake, mist, mountains, rolling, track, woods } from '../paint/land';
import { firs } from './sprites';

const AIR = '#dce0f4';
const flake = mote('#ffffff');

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.17, 0.18],
  clouds: { lit: '#fff4f0', shaded: '#9ca8d8', opacity: 0.85 },
  paintFar(pen, random) {
    const snow = ['#8ca0dc', '#fff0ec'] as const;
    mountains(pen, random, {
      foot: 300,
      height: [170, 285],
      count: 9,
      rock: ['#5868a8', '#9098c8'],
      snow,
      snowline: 0.62,
    });
    mist(pen, 80, 300, AIR, 0, 0.8);
    const ridge = rolling(random, 272, 18, 150);
    hill(pen, ridge, ['#a8b8e0', '#d0dcf4'], 90);
    woods(pen, random, ridge, firs, 0.15, 1100, 50, 0.8);
    mist(pen, 220, 340, AIR, 0.25, 0.55);
  },
  paintNear(pen, random) {
    const back = rolling(random, 66, 24, 190);
    hill(pen, back, ['#f0f0fc', '#a8bce8'], 150, '#ffffff');
    woods(pen, random, back, firs, 0.21, 620, 70, 0.5);
    mist(pen, 20, 200, AIR, 0.2, 0.36);
    const middle = rolling(random, 185, 30, 230);
    hill(pen, middle, ['#f4f4fc', '#94acdc'], 220, '#ffffff');
    lake(pen, random, 1740, 255, 230, ['#e0f4fc', '#9cd0ec', '#68a8dc']);
    woods(pen, random, middle, firs, 0.33, 260, 24, 0.45);
    mist(pen, 120, 380, AIR, 0.06, 0.2);
    const village = rolling(random, 350, 34, 260);
    hill(pen, village, ['#e8ecfc', '#849cd4'], 220, '#ffffff');
    dapple(pen, random, village, 170, '#ffffff77', '#6c88cc44');
    track(pen, 390, village(390) + 52, 580, 40, ['#a8bce8', '#8ca4dc']);
    woods(pen, random, village, firs, 0.5, 120, 22, 0.42);
    for (const x of [290, 385, 490, 1660])
      cottage(pen, x, village(x) + 52, 1.5, '#9c5c3c', ['#c8d4f4', '#ffffff']);
    const front = rolling(random, 520, 36, 300);
    hill(pen, front, ['#c4d4f4', '#6480c0'], 180, '#f0f4ff');
    dapple(pen, random, front, 130, '#ffffff66', '#5c78c044');
    woods(pen, random, front, firs, 0.55, 300, 150, 0.55);
    mist(pen, 300, 640, '#7890d0', 0.05, 0.35);
  },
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
