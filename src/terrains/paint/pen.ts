import { clamp } from '../../core/clamp';
import type { Random } from '../../core/random';
import type { Pen } from '../terrain';

export type Paint = string | CanvasGradient;
export type Rgba = [red: number, green: number, blue: number, alpha: number];

export const TURN = Math.PI * 2;

export const between = (random: Random, min: number, max: number): number => min + random() * (max - min);

export const oneOf = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random() * items.length)] as T;

/** `#rrggbb` or `#rrggbbaa`, as numbers from 0 to 1. */
export function rgba(color: string): Rgba {
  const channel = (at: number) => Number.parseInt(color.slice(at, at + 2) || 'ff', 16) / 255;
  return [channel(1), channel(3), channel(5), channel(7)];
}

const hex = (share: number) =>
  Math.round(clamp(share, 0, 1) * 255)
    .toString(16)
    .padStart(2, '0');

function blend(from: string, to: string, share: number): string {
  const end = rgba(to);
  const channels = rgba(from).map((start, place) => hex(start + ((end[place] ?? 0) - start) * share));
  return `#${channels.join('')}`;
}

export const faded = (color: string, alpha: number): string => color.slice(0, 7) + hex(alpha);

/** The colour at a share of the way along a list of colours. */
export function along(colors: readonly string[], share: number): string {
  const place = clamp(share, 0, 0.9999) * (colors.length - 1);
  return blend(colors[Math.floor(place)] ?? '', colors[Math.ceil(place)] ?? '', place % 1);
}

function withStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [place, color] of colors.entries()) gradient.addColorStop(place / (colors.length - 1), color);
  return gradient;
}

export const linear = (pen: Pen, x0: number, y0: number, x1: number, y1: number, colors: readonly string[]) =>
  withStops(pen.createLinearGradient(x0, y0, x1, y1), colors);

export const radial = (pen: Pen, x: number, y: number, radius: number, colors: readonly string[]) =>
  withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colors);

export function oval(pen: Pen, x: number, y: number, rx: number, ry: number, paint: Paint, turn = 0): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, turn, 0, TURN);
  pen.fill();
}

/** An oval that fades to nothing at its rim: a shadow, a glow or mist. */
export function haze(pen: Pen, x: number, y: number, rx: number, ry: number, color: string): void {
  const alpha = rgba(color)[3];
  pen.save();
  pen.translate(x, y);
  pen.scale(rx, ry);
  const colors = [1, 0.8, 0.42, 0.12, 0].map((share) => faded(color, alpha * share));
  oval(pen, 0, 0, 1, 1, radial(pen, 0, 0, 1, colors));
  pen.restore();
}

/** Fills an SVG path. */
export function fill(pen: Pen, path: string, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path, with round ends. */
export function stroke(pen: Pen, path: string, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

/** Runs `paint` with the origin moved and scaled. */
export function at(pen: Pen, x: number, y: number, scale: number, paint: () => void, turn = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

/** Runs `paint` inside an SVG path. */
export function inside(pen: Pen, path: string, paint: () => void): void {
  pen.save();
  pen.clip(new Path2D(path));
  paint();
  pen.restore();
}

export function times(count: number, paint: (share: number, step: number) => void): void {
  for (let step = 0; step < count; step++) paint(step / Math.max(1, count - 1), step);
}

/** In a worker the canvas is an `OffscreenCanvas`, which paints alike. */
export function createPen(width: number, height: number): Pen {
  const canvas =
    typeof document === 'undefined' && typeof OffscreenCanvas === 'function'
      ? (new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement)
      : document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  // This keeps the canvas off the GPU, where thousands of small paths are slow and can be lost.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No 2D canvas');
  return pen;
}
