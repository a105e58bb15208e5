// What figures are painted with. Sizes are in hundredths of a tile's width, about the spot where a figure stands.
import type { Random } from '../../../../core/random';
import { along, at, fill, haze, inside, stroke, times } from '../../../../terrains/paint/pen';
import type { Pen } from '../../../../terrains/terrain';
import { INK, WHITE } from './colours';

export type Mark = (pen: Pen, random: Random) => void;

const SLOPE = 0.577;

const edgeOf = (color: string) => along([color, INK], 0.7);
const shadeOf = (color: string) => along([color, '#483070'], 0.3);
const lightOf = (color: string) => along([color, WHITE], 0.35);

export const group =
  (...marks: Mark[]): Mark =>
  (pen, random) =>
    marks.forEach((mark) => mark(pen, random));

export const flat =
  (color: string, path: string): Mark =>
  (pen) =>
    fill(pen, path, color);

export const line =
  (color: string, path: string, width = 2): Mark =>
  (pen) =>
    stroke(pen, path, color, width);

export const glow =
  (color: string, x: number, y: number, radius: number): Mark =>
  (pen) =>
    haze(pen, x, y, radius, radius, color);

/** An outlined shape, lit from the screen's upper left also in a figure that is turned round. */
export const shape =
  (color: string, path: string, ...patterns: Mark[]): Mark =>
  (pen, random) => {
    const hand = Math.sign(pen.getTransform().a);
    stroke(pen, path, edgeOf(color), 3);
    inside(pen, path, () => {
      fill(pen, path, shadeOf(color));
      at(pen, -3.5 * hand, -3, 1, () =>
        inside(pen, path, () => {
          fill(pen, path, lightOf(color));
          at(pen, 5.5 * hand, 5, 1, () => fill(pen, path, color));
        }),
      );
      group(...patterns)(pen, random);
    });
  };

/** An outlined round stroke: an arm, a pole or a pipe. */
export const rod = (color: string, path: string, width: number): Mark =>
  group(
    line(edgeOf(color), path, width + 3),
    line(shadeOf(color), path, width),
    moved(-width / 8, -width / 8, 1, line(color, path, width * 0.65)),
  );

export const moved =
  (x: number, y: number, scale: number, ...marks: Mark[]): Mark =>
  (pen, random) =>
    at(pen, x, y, scale, () => group(...marks)(pen, random));

/** Writing, which must not be mirrored with its figure. */
export const unturned =
  (mark: Mark): Mark =>
  (pen, random) =>
    at(pen, 0, 0, 1, () => {
      pen.scale(Math.sign(pen.getTransform().a), 1);
      mark(pen, random);
    });

/** The same marks again and again, each time so much further on. */
export const row =
  (count: number, dx: number, dy: number, ...marks: Mark[]): Mark =>
  (pen, random) =>
    times(count, (_, step) => moved(step * dx, step * dy, 1, ...marks)(pen, random));

const slanted =
  (x: number, y: number, slope: number, marks: Mark[]): Mark =>
  (pen, random) => {
    pen.save();
    pen.transform(1, slope, 0, 1, x, y);
    group(...marks)(pen, random);
    pen.restore();
  };

/** On the long wall of something so deep, which faces the lower left. */
export const onFront = (depth: number, ...marks: Mark[]): Mark =>
  slanted(-depth / 2, (depth / 2) * SLOPE, SLOPE, marks);

/** On its end wall at `x`, which faces the lower right and runs from 0 to `depth`. */
export const onEnd = (depth: number, x: number, ...marks: Mark[]): Mark =>
  slanted(x - depth / 2, (x + depth / 2) * SLOPE, -SLOPE, marks);

/** An outline on the long wall, drawn out to a depth as the field is seen. */
export const solid =
  (color: string, depth: number, path: string, ...patterns: Mark[]): Mark =>
  (pen, random) => {
    const slices = (mark: (step: number) => Mark) =>
      times(depth, (_, step) => onFront(2 * step - depth, mark(step))(pen, random));
    slices(() => line(edgeOf(color), path, 3));
    slices((step) => {
      // It darkens towards the back, and has a seam here and there.
      const tone = along([color, INK], 0.2 * (1 - step / depth) + (step % 14 === 13 ? 0.22 : 0));
      return group(flat(shadeOf(tone), path), moved(-1.8, -0.4, 1, flat(lightOf(tone), path)));
    });
    onFront(depth, line(lightOf(lightOf(color)), path, 1.6), flat(color, path), () =>
      inside(pen, path, () => group(...patterns)(pen, random)),
    )(pen, random);
  };
