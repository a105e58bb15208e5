import { ease } from '../../core/ease';

function bitsAt(x: number, y: number): number {
  const mixed = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39);
  return Math.imul(mixed ^ (mixed >>> 15), 0x5bd1e995) >> 8;
}

/** A number from 0 to 1 for each point of a lattice. */
export const chanceAt = (x: number, y: number): number => ((bitsAt(x, y) >> 4) & 0xfffff) / 0x100000;

function slopeAt(x: number, y: number, dx: number, dy: number): number {
  const bits = bitsAt(x, y);
  return (((bits >> 16) & 255) - 127.5) * dx + (((bits >> 8) & 255) - 127.5) * dy;
}

/** Smooth swells from about -1 to 1, about a unit across. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x) | 0;
  const top = Math.floor(y) | 0;
  const dx = x - left;
  const dy = y - top;
  const across = ease(dx);
  const upper = slopeAt(left, top, dx, dy) * (1 - across) + slopeAt(left + 1, top, dx - 1, dy) * across;
  const lower =
    slopeAt(left, top + 1, dx, dy - 1) * (1 - across) + slopeAt(left + 1, top + 1, dx - 1, dy - 1) * across;
  return (upper + (lower - upper) * ease(dy)) / 70;
}

/** From 0 to 1: sharp crests, with smaller crests along their sides. */
export function crests(x: number, y: number): number {
  const large = 1 - Math.abs(noise(x, y));
  const middle = 1 - Math.abs(noise(x * 1.9 + y * 0.9 + 5, y * 1.9 - x * 0.9));
  const small = 1 - Math.abs(noise(x * 4.7 - y * 1.3, y * 3.7 + x * 1.3 + 9));
  return (
    large * (0.52 * large + middle * (0.32 + 0.13 * small)) +
    0.022 * (0.5 - Math.abs(noise(x * 11 + y * 3, y * 8)))
  );
}

/** Rises smoothly from 0 at `from` to 1 at `to`, which may be the lesser. */
export function rise(value: number, from: number, to: number): number {
  const share = (value - from) / (to - from);
  return share <= 0 ? 0 : share >= 1 ? 1 : ease(share);
}
