import shader from '../../../shaders/terrains/desert/ground.glsl';
import type { Ground } from '../ground';
import { pricklyPear, ROPE_FENCE, saguaro } from '../paint/arid';
import { ammonite, CLOTHS, clod, cloth, mine, mote, pole, rock } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import { clover, posy, specks } from '../paint/meadow';
import { oval } from '../paint/pen';
import { tuft } from '../paint/plants';
import { FLAMINGO, lilies, reeds } from '../paint/pond';
import { boulder, CACTUS, cactus, datePalm, pear, SAND, SANDSTONE, scrub } from './sprites';

const SHOOT = ['#1c4c2800', '#3c8438', '#98cc58'];
const FROND = ['#38843c', '#a0d860'];

export const GROUND: Ground = {
  shader,
  shade: '#f6e8e2',
  digits: brightDigits('#2c100c', '#c4e4a4'),
  tones: { closed: '#f4c678', open: '#8c4a30', healed: '#40803c', opening: '#30c8c8', flag: '#1c3c9c' },
  glowsFrom: 0.9,
  stamps: {
    floor: [
      { sprites: [clover(['#1c4828', '#306c38', '#448444'])], count: 60, size: [0.9, 1.4] },
      {
        sprites: [tuft(SHOOT, 7, 4), tuft(SHOOT, 6, 3)],
        count: 520,
        size: [0.8, 1.3],
        turn: 0.3,
        shade: 0.8,
      },
      { sprites: [specks(['#ffc848'], 0.9), specks(['#ff80a8'], 0.9)], count: 22, size: [0.9, 1.2] },
    ],
    strata: [
      {
        sprites: [ammonite(['#8c5838', '#f0dcb8', '#fffaec'])],
        count: 4,
        size: [0.7, 1.1],
        turn: 3,
        band: [0.15, 0.36],
      },
    ],
  },
  edgeReach: [-0.06, 0.04, -0.05, 0.105],
  decor: { sprites: [scrub, scrub, pricklyPear(CACTUS, 0.42), rock(SANDSTONE, 4.5)], share: 0.22 },
  grass: { healed: { root: '#205428', tips: ['#58a848', '#88b040'], height: 0.095 } },
  healed: {
    sprites: [
      tuft(['#2c7c5c', '#6cbc8c', '#d0f0b0'], 16, 9),
      posy(FROND, ['#c8205c', '#ff6c9c'], '#ffe890'),
      posy(FROND, ['#e85410', '#ffd040'], '#ffffff', true),
      pricklyPear(CACTUS, 0.5),
    ],
    share: 0.36,
  },
  opening: {
    shore: [reeds(['#2c7438', '#68b040', '#d0e870'], '#e8d078'), rock(SANDSTONE, 6)],
    floating: [lilies(['#1c7c4c', '#78cc60'], ['#8c70e8', '#f0e8ff']), lilies(['#1c7c4c', '#78cc60'])],
    swimmers: [FLAMINGO],
  },
  verge: {
    fence: ROPE_FENCE,
    tall: [cactus, saguaro(CACTUS, 84), datePalm],
    low: [pear, boulder, rock(SANDSTONE, 10), tuft(['#486c40', '#78a868', '#c8dc9c'], 26, 15)],
    density: 0.55,
  },
  pole: pole('#54341e', '#28140c', '#30c8c8', SAND),
  cloth: cloth(CLOTHS.swallowtail, ['#142878', '#2450c0'], '#0c1440', (pen) =>
    oval(pen, -4, -27.5, 3.6, 3.6, '#ffffff'),
  ),
  mine: mine(['#28240f', '#5c542c', '#988c50', '#dcd498'], '#202020', SAND),
  debris: { sprites: [clod(SAND), mote('#f8d490'), mote('#e0a860')], dust: '#fcdca0', gravity: 1 },
};
