import horizonShader from '../../../shaders/terrains/mars/horizon.glsl';
import type { Horizon } from '../horizon';
import { mote } from '../paint/gear';
import { dapple, hill, mist, mountains, place, rolling, woods } from '../paint/land';
import { crater, DISH, DOME, dustDevil, ROCKET, SOLAR_PANEL } from '../paint/outpost';
import { between, times } from '../paint/pen';
import { boulder, pebble, RUST, stone } from './sprites';

const AIR = '#d87850';

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.16, 0.17],
  clouds: { lit: '#e8a080', shaded: '#6c3850', opacity: 0.14 },
  paintFar(pen, random) {
    mountains(pen, random, { foot: 290, height: [70, 170], count: 14, rock: ['#542440', '#a04c44'] });
    mist(pen, 120, 300, AIR, 0.1, 0.8);
    hill(pen, rolling(random, 280, 8, 120), ['#a04c3c', '#b85c40'], 60);
    for (const x of [170, 560, 1100, 1560, 1880])
      crater(pen, x, between(random, 268, 280), between(random, 70, 120), RUST);
    mist(pen, 220, 340, AIR, 0.3, 0.5);
  },
  paintNear(pen, random) {
    hill(pen, rolling(random, 58, 8, 190), ['#c4623c', '#8c3830', '#441c2c'], 560, '#e89060');
    dapple(pen, random, () => 70, 470, '#f0905844', '#38142c44');
    times(46, (share) => {
      crater(
        pen,
        ((share * 27.8) % 1) * 2048,
        76 + share * share * 440,
        between(random, 14, 50) * (0.6 + share * 2),
        RUST,
      );
    });
    woods(pen, random, () => 90, [boulder, stone], 0.3, 200, 200, 0.7);
    mist(pen, 40, 420, AIR, 0.42, 0);
    for (const [sprite, x, y] of [
      [DISH, 250, 340],
      [ROCKET, 470, 370],
      [DOME, 320, 366],
      [DOME, 390, 392],
      [SOLAR_PANEL, 250, 400],
    ] as const) {
      place(pen, sprite, x, y, 0.8);
    }
    const front = rolling(random, 540, 34, 170);
    hill(pen, front, ['#5c2430', '#28101e'], 130, '#b85838');
    woods(pen, random, front, [boulder, boulder, stone, pebble], 0.8, 110, 110, 0.6);
    mist(pen, 60, 560, '#50284c', 0.12, 0.4);
  },
  weather: { sprites: [mote('#ffb888', true)], count: 34, fall: -0.014, drift: 0.02, spin: 0, size: 9 },
  wildlife: { gait: 'whirl', sprites: [dustDevil('#f8b888', 130), dustDevil('#e8a070', 90)] },
};
