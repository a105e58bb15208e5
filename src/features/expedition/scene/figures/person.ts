import { disc } from '../../../../terrains/place/solids';
import { BROWN, DARK, SKIN } from './colours';
import { flat, line, type Mark, moved, rod, shape } from './marks';
import {
  type Content,
  eyes,
  type Figure,
  living,
  type Motion,
  type Part,
  part,
  still,
  sway,
  swing,
} from './parts';

interface Person {
  coat: string;
  legs?: string;
  skin?: string;
  /** Half the width of the hips. */
  girth?: number;
  /** Patterns on the coat. */
  clothes?: Mark[];
  /** Hair, hat and whatever else is on the face. */
  head: Content[];
  /** It is painted about the hand. */
  held?: Mark[];
  arm?: Motion;
}

export const wave: Motion = ({ seconds }) => ({ turn: 0.3 * swing(seconds, 1.4) - 0.75 });
/** Drawn back, and brought down at the middle of a blow. */
const strike: Motion = ({ seconds, action }) => ({
  turn: 0.1 * swing(seconds, 0.7) - 0.9 * swing(action, 1) * swing(action, 0.5),
});

const SMILE = line(BROWN, 'M1-76q5 4 10 0', 1.8);

export const face = (skin: string, ...head: Content[]): Part =>
  part(
    sway(0.045, 0.23),
    0,
    -68,
    shape(skin, disc(0, -88, 24, 22)),
    flat('#f0607050', disc(-9, -79, 5, 3.4) + disc(19, -79, 3.6, 3.4)),
    SMILE,
    eyes(5, -87),
    still(...head),
  );

export function person({
  coat,
  legs = DARK,
  skin = SKIN,
  girth = 19,
  clothes = [],
  head,
  held = [],
  arm = strike,
}: Person): Figure {
  return living(
    girth + 58,
    rod(legs, 'M-8-26V-6M8-26V-6', 10),
    rod(DARK, 'M-9-3h4M7-3h7', 8),
    shape(
      coat,
      `M-13-68H13Q${girth + 3}-56 ${girth}-22Q0-15 ${-girth}-22Q${-girth - 3}-56-13-68`,
      ...clothes,
    ),
    rod(coat, `M-14-59Q${-girth - 6}-52 ${-girth - 3}-40`, 9),
    shape(skin, disc(-girth - 2, -35, 5.5)),
    face(skin, ...head),
    part(
      arm,
      14,
      -58,
      rod(coat, 'M15-58q8 9 17 6', 9),
      moved(36, -53, 1, ...held),
      shape(skin, disc(36, -53, 5.5)),
    ),
  );
}
