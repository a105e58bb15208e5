import shader from '../../../shaders/terrains/mars.glsl';
import { CLOTHS, clod, cloth, mine, mote, pole, rock } from '../paint/gear';
import { DEEP_DIGITS } from '../paint/inks';
import { dapple, hill, mist, mountains, place, rolling, woods } from '../paint/land';
import {
  beamFence,
  crater,
  crystals,
  DISH,
  DOME,
  dustDevil,
  ROCKET,
  SOLAR_PANEL,
  spire,
} from '../paint/outpost';
import { between, oval, times } from '../paint/pen';
import type { Terrain } from '../terrain';

const RUST = ['#40182c', '#94402e', '#e88c58'];
const BASALT = ['#2c1828', '#643838', '#b8745c'];
const ICE = ['#184c78', '#40c8e0', '#e8ffff'];
const AIR = '#d87850';

const pillar = spire(RUST, 116);
const stump = spire(RUST, 72);
const boulder = rock(BASALT, 16);
const stone = rock(RUST, 10);
const pebble = rock(BASALT, 5.5);

export const MARS: Terrain = {
  id: 'mars',
  name: { en: 'Mars', ru: 'Марс' },
  shader,
  sun: [0.16, 0.17],
  clouds: { lit: '#e8a080', shaded: '#6c3850', opacity: 0.14 },
  shade: '#e8d8e2',
  digits: DEEP_DIGITS,
  minimap: { closed: '#b04828', open: '#f0d0bc', flag: '#40e0ff' },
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
  stamps: {},
  decor: { sprites: [pebble, pebble, rock(RUST, 4), crystals(ICE, 11)], share: 0.25 },
  verge: {
    fence: beamFence('#ffb060', [-12]),
    tall: [pillar, stump, DOME, DISH, ROCKET, pillar, DOME],
    low: [boulder, boulder, boulder, stone, stone, SOLAR_PANEL, crystals(ICE, 32)],
    density: 0.55,
  },
  pole: pole('#ffffff', '#282038', '#6cf0ff', BASALT),
  cloth: cloth(CLOTHS.banner, ['#c8f4ff', '#ffffff'], '#14284c', (pen) =>
    oval(pen, -1, -27.7, 4.8, 4.8, '#1888d8'),
  ),
  mine: mine(['#282838', '#787c94', '#c8ccdc', '#ffffff'], '#20c8f0', BASALT),
  debris: { sprites: [clod(RUST), clod(BASALT)], dust: '#e89868', gravity: 0.22 },
  weather: { sprites: [mote('#ffb888', true)], count: 34, fall: -0.014, drift: 0.02, spin: 0, size: 9 },
  wildlife: { gait: 'whirl', sprites: [dustDevil('#f8b888', 130), dustDevil('#e8a070', 90)] },
};
