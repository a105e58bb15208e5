import type { Pen } from '../../terrains/terrain';
import type { Region } from '../packing';

/** A part of a sprite: its left, top, right and bottom, in shares of the whole. */
export type Slice = readonly [left: number, top: number, right: number, bottom: number];

export const WHOLE: Slice = [0, 0, 1, 1];

const BANDS = 7;
/** Every so many pixels are looked at, and one that is less opaque than this counts as empty. */
const STEP = 2;
const FAINTEST = 10;

/** Cuts a painted sprite into bands, each only as large as what is painted in it: empty pixels cost as much to draw. */
export function slicesOf(pen: Pen, [u, v, across, down]: Region): Slice[] {
  const side = pen.canvas.width;
  const { width, height, data } = pen.getImageData(
    u * side,
    v * side,
    Math.ceil(across * side),
    Math.ceil(down * side),
  );
  const slices: Slice[] = [];
  for (let band = 0; band < BANDS; band++) {
    const [from, to] = [Math.round((band * height) / BANDS), Math.round(((band + 1) * height) / BANDS)];
    let [left, top, right, bottom] = [width, to, -1, from];
    for (let y = from; y < to; y += STEP) {
      for (let x = 0; x < width; x += STEP) {
        if ((data[(y * width + x) * 4 + 3] ?? 0) < FAINTEST) continue;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    if (right < 0) continue;
    const room = 2 * STEP;
    slices.push([
      Math.max(0, left - room) / width,
      Math.max(from, top - room) / height,
      Math.min(width, right + room) / width,
      Math.min(to, bottom + room) / height,
    ]);
  }
  return slices;
}

/** The one slice that holds them all. */
export function joined(slices: readonly Slice[]): Slice {
  const edges = (side: number) => slices.map((slice) => slice[side] as number);
  return [
    Math.min(1, ...edges(0)),
    Math.min(1, ...edges(1)),
    Math.max(0, ...edges(2)),
    Math.max(0, ...edges(3)),
  ];
}
