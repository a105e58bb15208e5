import { PLAYER_COLORS } from '../../core/player-colors';
import type { Sprite } from '../terrain';
import { fill, stroke } from './pen';

/** The flags of co-op, the same in every terrain. A dark border inside a white one stands out from any ground. */
export const PLAYER_CLOTHS = PLAYER_COLORS.map(
  ({ fill: color, shape }): Sprite => ({
    width: 36,
    above: 40,
    below: -14,
    paint(pen) {
      pen.translate(-14.5, -36.5);
      stroke(pen, shape, '#ffffff', 7);
      stroke(pen, shape, '#16121f', 3.2);
      fill(pen, shape, color);
    },
  }),
);
