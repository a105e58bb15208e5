import horizonShader from '../../../shaders/terrains/desert/horizon.glsl';
import type { Horizon } from '../horizon';
import { dunes, mesa, pyramid, TUMBLEWEED } from '../paint/arid';
import { mote } from '../paint/gear';
import { hill, lake, mist, place, rolling, woods } from '../paint/land';
import { between } from '../paint/pen';
import { boulder, cactus, datePalm, pear, SAND, SANDSTONE, scrub } from './sprites';

const AIR = '#fce4bc';

export const HORIZON: Horizon = {
  horizonShader,
  sun: [0.19, 0.13],
  clouds: { lit: '#fffaf0', shaded: '#c8e4e4', opacity: 0.55 },
  paintFar(pen, random) {
    for (let x = 60; x < 2048; x += between(random, 170, 290)) {
      mesa(pen, random, x, 280, between(random, 30, 90), between(random, 70, 120), SANDSTONE);
    }
    mist(pen, 120, 290, AIR, 0.55, 0.75);
    for (const [x, reach, tall] of [
      [150, 70, 170],
      [310, 16, 150],
      [620, 60, 160],
      [1250, 90, 140],
      [1690, 20, 190],
      [1860, 84, 200],
    ] as const) {
      mesa(pen, random, x, 300, reach, tall, SANDSTONE);
    }
    mist(pen, 120, 320, AIR, 0.1, 0.55);
  },
  paintNear(pen, random) {
    hill(pen, rolling(random, 56, 6, 200), ['#fcdca4', '#f0bc7c'], 100);
    dunes(pen, random, 90, 28, SAND);
    mist(pen, 20, 170, AIR, 0.5, 0.4);
    dunes(pen, random, 180, 48, SAND);
    mist(pen, 100, 320, AIR, 0.2, 0.28);
    dunes(pen, random, 330, 70, SAND);
    pyramid(pen, 470, 400, 76);
    pyramid(pen, 320, 425, 120);
    lake(pen, random, 1730, 372, 150, ['#b8f0d8', '#40c4c8', '#2090b8']);
    for (const x of [1570, 1615, 1680, 1830, 1885])
      place(pen, datePalm, x, between(random, 356, 372), between(random, 0.5, 0.75));
    dunes(pen, random, 560, 104, ['#94503c', '#d89050', '#f8c878']);
    woods(pen, random, () => 570, [cactus, pear, boulder, scrub, scrub], 0.55, 80, 90, 0.6);
    mist(pen, 200, 640, '#c87060', 0, 0.3);
  },
  weather: { sprites: [mote('#fff0c8')], count: 44, fall: 0.012, drift: 0.3, spin: 0, size: 6 },
  wildlife: { gait: 'roll', sprites: [TUMBLEWEED, TUMBLEWEED] },
};
