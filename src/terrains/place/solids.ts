import type { Random } from '../../core/random';
import {
  along,
  faded,
  fill,
  inside,
  linear,
  oval,
  type Paint,
  radial,
  rgba,
  stroke,
  TURN,
  times,
} from '../paint/pen';
import type { Tones } from '../paint/plants';
import type { Pen, Sprite } from '../terrain';
import type { PlaceSprite } from './types';

// Solids, painted as the field is seen. A cell is 50 units long, x runs to the lower right and y to the lower left.

const SLOPE = 0.577;

/** Its middle and foot, its half lengths along x and y, and its height. */
export interface Cuboid {
  x?: number;
  y?: number;
  z?: number;
  a: number;
  b: number;
  h: number;
}

/** Paints on a wall, from (0, 0) at its lower left to (`width`, `-height`). */
export type Facing = (width: number, height: number, isFront: boolean) => void;

export const sprite = (width: number, above: number, below: number, paint: Sprite['paint']): PlaceSprite => ({
  width,
  above,
  below,
  paint,
});

/**
 * A thing with lights. They are the same painting in which everything rubs out and only `light` paints, so
 * what stands in front of a window hides it.
 */
export function withLights(thing: PlaceSprite, more: Partial<PlaceSprite> = {}): PlaceSprite {
  const { width, above, below } = thing;
  const lights = sprite(width, above, below, (pen, random: Random) => {
    pen.globalCompositeOperation = 'destination-out';
    thing.paint(pen, random);
  });
  return { ...thing, lights, ...more };
}

/** A window or a lamp: `day` on the thing, and `night`, with a halo, on its lights. With a `width` it is a line. */
export function light(pen: Pen, path: string, day: Paint, night = '#ffc040', width = 0): void {
  const paint = (color: Paint) => (width ? stroke(pen, path, color, width) : fill(pen, path, color));
  if (pen.globalCompositeOperation !== 'destination-out') return paint(day);
  pen.save();
  pen.globalCompositeOperation = 'source-over';
  for (const spread of [7, 4.5, 2.4]) stroke(pen, path, faded(night, 0.13 * rgba(night)[3]), width + spread);
  paint(faded(along([night, '#ffffff'], 0.22), rgba(night)[3]));
  pen.restore();
}

export const disc = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0`;

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** An opening with a round top, standing on (`x`, `y`). */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

/** A point in space, as two numbers of a path. */
export const point = (x: number, y: number, z: number): string => `${x - y} ${(x + y) * SLOPE - z} `;

/** The same thing with x and y exchanged. The solids keep their light on the left. */
export function turned(thing: PlaceSprite): PlaceSprite {
  const mirror = (plain: Sprite): Sprite => ({
    ...plain,
    paint(pen, random) {
      pen.scale(-1, 1);
      plain.paint(pen, random);
    },
  });
  const { lights, chimney } = thing;
  return {
    ...mirror(thing),
    ...(lights && { lights: mirror(lights) }),
    ...(chimney && { chimney: [-chimney[0], chimney[1]] }),
  };
}

/** The same thing with more of the atlas, for one that is drawn much larger than a cell. It has no moving parts. */
export function sharper(thing: PlaceSprite): PlaceSprite {
  const gain = 1.5;
  const enlarge = (plain: Sprite): Sprite => ({
    ...plain,
    ...sprite(plain.width * gain, plain.above * gain, plain.below * gain, (pen, random) => {
      pen.scale(gain, gain);
      plain.paint(pen, random);
    }),
  });
  return { ...enlarge(thing), ...(thing.lights && { lights: enlarge(thing.lights) }), size: 1 / gain };
}

/** 1, or -1 inside `turned`. */
const handOf = (pen: Pen): number => Math.sign(pen.getTransform().a);

/** How much light the front (towards +y) or the side has, from 0 to 1. */
const lightOn = (pen: Pen, isFront: boolean): number => (isFront === handOf(pen) > 0 ? 0.85 : 0.25);

/** Runs `paint` in the plane of a box's front or side wall. */
function onWall(pen: Pen, { x = 0, y = 0, z = 0, a, b }: Cuboid, isFront: boolean, paint: () => void): void {
  const left = isFront ? x - a : x + a;
  pen.save();
  pen.transform(1, isFront ? SLOPE : -SLOPE, 0, 1, left - y - b, (left + y + b) * SLOPE - z);
  paint();
  pen.restore();
}

/** Two walls, and a flat top if it has a colour. With a `gable`, the side wall rises so far to a point. */
export function walls(pen: Pen, box: Cuboid, tones: Tones, facing?: Facing, top?: Paint, gable = 0): void {
  const { x = 0, y = 0, z = 0, a, b, h } = box;
  for (const isFront of [true, false]) {
    const [width, share] = [2 * (isFront ? a : b), lightOn(pen, isFront)];
    const outline = `M-.2 0V${-h}L${width / 2} ${-h - (isFront ? 0 : gable)} ${width + 0.2} ${-h}V0Z`;
    onWall(pen, box, isFront, () => {
      fill(pen, outline, linear(pen, 0, 0, 0, -h, [along(tones, share - 0.2), along(tones, share + 0.1)]));
      inside(pen, outline, () => facing?.(width, h, isFront));
    });
  }
  const corner = (dx: number, dy: number) => point(x + dx * a, y + dy * b, z + h);
  if (top) fill(pen, `M${corner(-1, -1)}${corner(1, -1)}${corner(1, 1)}${corner(-1, 1)}Z`, top);
}

export interface Roofing {
  tones: Tones;
  rise: number;
  /** Tiles lie in rows, thatch is combed down, and snow lies deep. */
  kind: 'tiles' | 'thatch' | 'snow';
}

/** A roof with its ridge along x, on a box. */
export function roof(pen: Pen, random: Random, box: Cuboid, { tones, rise, kind }: Roofing): void {
  const { x = 0, y = 0, z = 0, a, b, h } = box;
  const eaves = 3;
  /** `across` runs along the ridge from -1 to 1, and `down` from the ridge to the front (1) or the back (-1). */
  const on = (across: number, down: number, lift = 0) =>
    point(
      x + across * (a + eaves),
      y + down * (b + eaves),
      z + h + 1 + lift + rise * (1 - (Math.abs(down) * (b + eaves)) / b),
    );
  const slope = (way: number) => `M${on(-1, 0)}${on(1, 0)}${on(1, way)}${on(-1, way)}Z`;
  const share = 0.35 + 0.5 * lightOn(pen, true);
  const rim = `M${on(-1, 1, -1)}${on(1, 1, -1)}${on(1, 0, -1)}${on(1, -1, -1)}`;
  stroke(
    pen,
    `M${on(-0.8, 0.9, -5)}${on(0.8, 0.9, -5)}M${on(0.8, 0.8, -4)}${on(0.8, 0, -4)}${on(0.8, -0.7, -4)}`,
    '#20184030',
    4,
  );
  fill(pen, slope(-1), along(tones, 0.3));
  stroke(pen, rim, kind === 'snow' ? '#4a2c20' : along(tones, 0), kind === 'tiles' ? 2 : 4);
  const paint = linear(pen, x - y, -z - h - rise - 12, x - y - 14, -z - h + 16, [
    along(tones, share + 0.2),
    along(tones, share - 0.16),
  ]);
  if (kind === 'snow') stroke(pen, `M${on(1, 0, 2)}${on(1, -1, 2)}`, along(tones, 0.4), 4);
  fill(pen, slope(1), paint);
  if (kind !== 'tiles')
    stroke(pen, `M${on(-1, 0, 1.5)}${on(1, 0, 1.5)}${on(1, 1, 1.5)}${on(-1, 1, 1.5)}Z`, paint, 4);
  if (kind === 'snow')
    return times(9, (s) => stroke(pen, `M${on(s * 1.9 - 0.95, 1, -1)}v${1 + random() * 4}`, '#d4ecff', 1));
  const count = Math.round(a / 2.6);
  times(6, (_, row) =>
    times(kind === 'thatch' ? 30 : count, (s) => {
      const across = kind === 'thatch' ? random() * 2 - 1 : s * 1.8 - 0.9 + ((row % 2) - 0.5) / count;
      const color = faded(along(tones, share + random() * 0.5 - 0.25), 0.75);
      stroke(
        pen,
        `M${on(across, row / 6 + 0.03)}${on(across, row / 6 + 0.14)}`,
        color,
        kind === 'thatch' ? 0.8 : 3.4,
      );
      if (kind === 'tiles' && s === 1)
        stroke(pen, `M${on(-1, (row + 1) / 6)}${on(1, (row + 1) / 6)}`, faded(along(tones, 0), 0.4), 0.7);
    }),
  );
  stroke(
    pen,
    `M${on(-1, 0, 0.5)}${on(1, 0, 0.5)}${on(1, 1)}`,
    along(tones, kind === 'tiles' ? 1 : 0.45),
    kind === 'tiles' ? 1.4 : 2.4,
  );
}

/** A pyramid on a box. */
export function spire(pen: Pen, { x = 0, y = 0, z = 0, a, b, h }: Cuboid, rise: number, tones: Tones): void {
  const corner = (dx: number, dy: number) => point(x + dx * (a + 2), y + dy * (b + 2), z + h);
  const tip = point(x, y, z + h + rise);
  fill(pen, `M${corner(-1, 1)}${tip}${corner(1, -1)}${corner(1, 1)}Z`, along(tones, lightOn(pen, false)));
  fill(pen, `M${corner(-1, 1)}${tip}${corner(1, 1)}Z`, along(tones, lightOn(pen, true)));
  stroke(pen, `M${tip}${corner(1, 1)}`, along(tones, 1), 0.7);
}

/** Shading for something round, of a radius, whose axis is at `x`. */
export const roundness = (pen: Pen, x: number, radius: number, tones: Tones): Paint =>
  linear(
    pen,
    x + radius * handOf(pen),
    0,
    x - radius * handOf(pen),
    0,
    [0, 0.35, 0.75, 1, 0.8].map((share) => along(tones, share)),
  );

/** A cylinder or cone that stands on (`x`, `y`) of the sprite, perhaps with stripes of other tones. */
export function drum(
  pen: Pen,
  x: number,
  y: number,
  foot: number,
  top: number,
  h: number,
  tones: Tones,
  stripes?: Tones,
): void {
  const arc = (radius: number, level: number, angle: number) =>
    `${x + Math.cos(angle) * radius} ${level + Math.sin(angle) * radius * SLOPE} `;
  const wedge = (from: number, to: number) =>
    `M${arc(foot, y, from)}A${foot} ${foot * SLOPE} 0 0 1 ${arc(foot, y, to)}L${arc(top, y - h, to)}A${top} ${top * SLOPE} 0 0 0 ${arc(top, y - h, from)}Z`;
  const radius = Math.max(foot, top);
  if (top < foot) fill(pen, disc(x, y, foot, foot * SLOPE), roundness(pen, x, radius, tones));
  fill(pen, wedge(0, TURN / 2), roundness(pen, x, radius, tones));
  if (stripes)
    times(4, (_, step) =>
      fill(pen, wedge((step + 0.25) * 0.785, (step + 0.75) * 0.785), roundness(pen, x, radius, stripes)),
    );
  oval(pen, x, y - h, top, top * SLOPE, along(tones, 0.9));
}

export const domePath = (x: number, y: number, radius: number, h = radius): string =>
  `M${x - radius} ${y}A${radius} ${h} 0 0 1 ${x + radius} ${y}A${radius} ${radius * SLOPE} 0 0 1 ${x - radius} ${y}`;

/** What shades a ball, from its highlight outward. */
export const ball = (pen: Pen, x: number, y: number, radius: number, tones: Tones): Paint =>
  radial(pen, x - radius * 0.4 * handOf(pen), y - radius * 0.5, radius * 1.6, [...tones].reverse());

/** A bulb with a point, and a gilded finial. */
export function onion(pen: Pen, x: number, y: number, r: number, tones: Tones): void {
  const path = `M${x - r * 0.8} ${y}c${-r * 0.9} ${-r * 1.3} ${r * 0.6} ${-r * 1.4} ${r * 0.8} ${-r * 2.2}c${r * 0.2} ${r * 0.8} ${r * 1.7} ${r * 0.9} ${r * 0.8} ${r * 2.2}q${-r * 0.8} ${r * 0.6} ${-r * 1.6} 0`;
  stroke(pen, `M${x} ${y - r * 2}v${-r * 0.4 - 3}`, '#ffd860', 1.1);
  fill(pen, path, ball(pen, x, y - r * 0.6, r, tones));
}
