import shader from '../../../shaders/terrains/desert/ground.glsl';
import type { Ground } from '../ground';
import { pricklyPear, ROPE_FENCE, saguaro } from '../paint/arid';
import { ammonite, CLOTHS, clod, cloth, mine, mote, pole, rock } from '../paint/gear';
import { brightDigits } from '../paint/inks';
import { oval } from '../paint/pen';
import { tuft } from '../paint/plants';
import { boulder, CACTUS, cactus, datePalm, pear, SAND, SANDSTONE, scrub } from './sprites';

export const GROUND: Ground = {
  shader,
  shade: '#f6e6e0',
  digits: brightDigits('#2c100c'),
  minimap: { closed: '#f4c678', open: '#8c4a30', flag: '#1c3c9c' },
  stamps: {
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
  decor: { sprites: [scrub, scrub, pricklyPear(CACTUS, 0.42), rock(SANDSTONE, 4.5)], share: 0.22 },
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
