/**
 * The land behind the field is a relief, seen in perspective. It is composed on a sheet 1600 units wide, of
 * which the screen's height shows 900. An upright phone sees x from 80 to 520, and a desktop nearly all.
 * The field hides the middle, so landmarks stand below y = 660, left of x = 520 or right of x = 1100.
 */
export const SHEET = { width: 1600, top: 220, horizon: 400, bottom: 930 } as const;

/** How large things are where level ground is at `y` on the sheet: 1 at 800, and 0 at the horizon. */
export const scaleAt = (y: number): number => (y - SHEET.horizon) / 400;

/** A point of the land. One is used for all of them in turn. */
export interface LandSpot {
  /** Where it would be on the sheet, were the ground level. */
  x: number;
  y: number;
  /** Where it is in the world, in the sheet's units at a scale of 1. */
  east: number;
  north: number;
  /** The rest is known only when it is coloured. A slope of 1 is 45 degrees. */
  height: number;
  slope: number;
  /** Its colour as 0xrrggbb, and how thickly it is wooded, from 0 to 1. */
  color: number;
  wooded: number;
}

export interface TreeKind {
  shape: 'round' | 'fir' | 'stone';
  height: number;
  /** Its colour in the depths and at the tips, as 0xrrggbb. */
  colors: readonly [number, number];
}

export interface Land {
  /** Below 0 is water, which lies level at 0. */
  heightAt(spot: LandSpot): number;
  /** Sets the spot's `color`, and its `wooded` where trees grow. */
  paint(spot: LandSpot): void;
  trees: readonly TreeKind[];
  /** How thick the air is, about 1. */
  air: number;
}

/** Two pictures of the land, one over the other in one block of pixels. No hour is painted into either. */
export interface LandPixels {
  width: number;
  height: number;
  /** Pixels for each unit of the sheet. */
  density: number;
  /** Blue, green, red, and how much mist can lie there. */
  colors: Uint32Array<ArrayBuffer>;
  /** How much a sun gives from the left, from above and from the right; and the air, which is whole in the sky. */
  lights: Uint32Array;
  /** The `y` of level ground for what each pixel shows, times 16: nearer things have more. */
  depths: Uint16Array;
}

const byte = (share: number) => (share <= 0 ? 0 : share >= 1 ? 255 : share * 255);

/** Four shares from 0 to 1 as one pixel. */
export const pixel = (first: number, second: number, third: number, fourth: number): number =>
  byte(first) | (byte(second) << 8) | (byte(third) << 16) | (byte(fourth) << 24);

/** Mixes two pixels or two colours, two bytes at a time. */
export function mix(from: number, to: number, share: number): number {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const part = (share * 256) | 0;
  const rest = 256 - part;
  const even = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, part)) >>> 8;
  const odd = (Math.imul((from >>> 8) & 0xff00ff, rest) + Math.imul((to >>> 8) & 0xff00ff, part)) | 0;
  return (even & 0xff00ff) | (odd & 0xff00ff00);
}
