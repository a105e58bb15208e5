import type { PictureId } from '../../../../packs/pictures';
import { disc } from '../../../../terrains/place/solids';
import { DRAWINGS } from '../../pictures/drawings';
import { BROWN, DARK, GOLD, INK, SKIN, WHITE } from './colours';
import { flat, line, type Mark, moved, rod, row, shape } from './marks';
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

/** An item's picture, turned to point away from the hand. */
export const inHand =
  (picture: PictureId): Mark =>
  (pen, random) => {
    pen.rotate(-0.55);
    pen.transform(-1.8, 0, 0, 1.8, 42, -26);
    for (const [, path, width = 0] of DRAWINGS[picture]) line(INK, path, width + 1.6)(pen, random);
    for (const [color, path, width] of DRAWINGS[picture])
      (width ? line : flat)(color, path, width)(pen, random);
  };

/** Someone who holds what the player holds. */
export const hero = (looks: Person): Figure => ({
  ...person(looks),
  holding: (picture) => person({ ...looks, held: [inHand(picture)] }),
});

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

export const GLASSES = line(BROWN, disc(-2.5, -87, 6.5) + disc(12.5, -87, 6.5), 1.6);
export const BUTTONS = row(3, 0, 11, flat(GOLD, disc(5, -54, 2)));
export const headscarf = (color: string) =>
  shape(
    color,
    'M-4-65Q-28-68-27-92q2-24 28-24 24 2 24 26Q4-112-13-94q-7 16 9 29l-10 9 1-11',
    row(5, 10, 0, flat(WHITE, disc(-22, -99, 2) + disc(-18, -109, 2))),
  );

export const oldWoman = (coat: string, scarf: string): Figure =>
  person({
    coat,
    girth: 24,
    clothes: [BUTTONS],
    head: [shape(WHITE, disc(2, -102, 17, 7)), headscarf(scarf), GLASSES],
    held: [rod(BROWN, 'M-6 0q6-8 9 2V51', 3)],
    arm: sway(0.02, 0.5),
  });
