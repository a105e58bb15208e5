// A figure is a tree of parts. Each is painted once, and only moved afterwards.
import type { PictureId } from '../../../../packs/pictures';
import { TURN } from '../../../../terrains/paint/pen';
import { disc } from '../../../../terrains/place/solids';
import type { PlaceSprite } from '../../../../terrains/place/types';
import { INK, WHITE } from './colours';
import { flat, glow, type Mark, moved } from './marks';

/** What a part may answer to. All but `seconds` are from 0 to 1. */
export interface Moment {
  seconds: number;
  /** How far the figure is through its own action: a blow, or opening. */
  action: number;
  hurt: number;
  /** How brightly lamps burn at this hour. */
  lamps: number;
}

/** How a part differs from its painting, about its pivot. */
export interface Pose {
  x?: number;
  y?: number;
  turn?: number;
  wide?: number;
  tall?: number;
  alpha?: number;
}

export type Motion = (moment: Moment) => Pose;

export interface Part {
  motion: Motion;
  pivot: readonly [x: number, y: number];
  marks: readonly Mark[];
  /** They are drawn over its marks, and move with it. */
  parts: readonly Part[];
  /** It gives its own light, and casts no shadow. */
  glows?: boolean;
  /** The only terrain in which it is there. */
  terrain?: string;
}

export interface Figure extends Part {
  /** How much of the row it takes. */
  width: number;
  /** It stands behind the rest. */
  isLarge?: boolean;
  /** It is painted facing right, and may be turned round. */
  turns?: boolean;
  /** If it stands for the player: the same with an item in its hand. */
  holding?: (picture: PictureId) => Figure;
}

export type Content = Mark | Part;

export const part = (motion: Motion, x: number, y: number, ...content: Content[]): Part => ({
  motion,
  pivot: [x, y],
  marks: content.filter((each): each is Mark => typeof each === 'function'),
  parts: content.filter((each): each is Part => typeof each !== 'function'),
});

export const swing = (seconds: number, hertz: number): number => Math.sin(seconds * hertz * TURN);

export const still = (...content: Content[]): Part => part(() => ({}), 0, 0, ...content);
export const glowing = (lit: Part): Part => ({ ...lit, glows: true });
export const onlyIn = (terrain: string, ...content: Content[]): Part => ({ ...still(...content), terrain });

export const sway =
  (angle: number, hertz: number): Motion =>
  ({ seconds }) => ({ turn: angle * swing(seconds, hertz) });

export const bob =
  (height: number, hertz: number): Motion =>
  ({ seconds }) => ({ y: height * swing(seconds, hertz) });

export const breathe =
  (depth: number, hertz: number): Motion =>
  ({ seconds }) => ({
    tall: 1 + depth * swing(seconds, hertz),
    wide: 1 - (depth / 2) * swing(seconds, hertz),
  });

export const spin: Motion = ({ seconds }) => ({ turn: seconds * 5 });

export const thing = (width: number, ...content: Content[]): Figure => ({ ...still(...content), width });
export const large = (width: number, ...content: Content[]): Figure => ({
  ...thing(width, ...content),
  isLarge: true,
});
export const living = (width: number, ...content: Content[]): Figure => ({
  ...part(breathe(0.02, 0.4), 0, 0, ...content),
  width,
  turns: true,
});

/** Eyes that blink, and shut at a blow. */
export const blinking = (y: number, ...marks: Mark[]): Part =>
  part(({ seconds, hurt }) => ({ tall: hurt > 0 || seconds % 3.7 > 3.55 ? 0.2 : 1 }), 0, y, ...marks);

/** Two dark eyes, with the point between them at (`x`, `y`). */
export const eyes = (x: number, y: number, apart = 7.5): Part =>
  blinking(
    y,
    ...[x - apart, x + apart].map((each) =>
      moved(each, y, 1, flat(INK, disc(0, 0, 2.7, 3.7)), flat(WHITE, disc(-0.7, -1.4, 1))),
    ),
  );

/** Three of a mark, which rise from a point in turn, grow and fade. */
export const rising = (x: number, y: number, mark = glow('#ffffffd0', 0, 0, 15)): Part =>
  still(
    ...[0.15, 0.48, 0.82].map((start) => {
      const motion: Motion = ({ seconds }) => {
        const age = (seconds * 0.4 + start) % 1;
        const size = 0.5 + age;
        return {
          x: 12 * age + 4 * swing(age, 1),
          y: -44 * age,
          wide: size,
          tall: size,
          alpha: swing(age, 0.5),
        };
      };
      return glowing(part(motion, x, y, moved(x, y, 1, mark)));
    }),
  );

/** One of a terrain's own paintings, enlarged, with its lights and its smoke. */
export function borrowed(sprite: PlaceSprite, scale: number): Part {
  const { lights, chimney } = sprite;
  const enlarged = (painting: { paint: Mark }) => moved(0, 0, scale, painting.paint);
  return still(
    enlarged(sprite),
    ...(lights ? [glowing(part(({ lamps }) => ({ alpha: lamps }), 0, 0, enlarged(lights)))] : []),
    ...(chimney ? [rising(chimney[0] * scale, chimney[1] * scale)] : []),
  );
}
