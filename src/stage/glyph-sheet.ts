import { at, createPen } from '../terrains/paint/pen';
import type { Pen } from '../terrains/terrain';

/** The middle lines of the game's own rounded digits, 60 units tall about the origin. */
const PATHS = {
  0: 'M0-30C-13-30-18-16-18 0S-13 30 0 30 18 16 18 0 13-30 0-30',
  1: 'M-13-19 3-30V30M-13 30H17',
  2: 'M-17-21C-8-35 17-33 17-14 17-1-4 14-17 30H19',
  3: 'M-16-24C-5-35 16-31 16-16 16-6 8-2-3-2 11-2 18 4 18 14 18 32-6 35-18 24',
  4: 'M10 30V-30L-21 15H22',
  5: 'M16-30H-13L-15-3C0-10 18-5 18 12 18 32-5 35-17 24',
  6: 'M14-27C-6-37-18-20-18 4-18 22-11 30 1 30 12 30 18 22 18 12 18-10-14-11-18 8',
  7: 'M-18-30H18L-8 30',
  8: 'M0-2C-21-5-21-30 0-30S21-5 0-2C-24 1-24 30 0 30S24 1 0-2',
  9: 'M-14 27C6 37 18 20 18-4 18-22 11-30-1-30-12-30-18-22-18-12-18 10 14 11 18-8',
  '%': 'M16-28-16 28M-17-22v2M17 20v2',
  '?': 'M-16-21C-9-35 17-33 17-16 17-4 0-4 0 8M0 30v.1',
  cross: 'M-21-21 21 21M21-21-21 21',
  tick: 'M-22 2-7 20 22-22',
  bang: 'M0-30V6M0 30v.1',
  tilde: 'M-22 7C-14-15-5-8 0 0S14 15 22-7',
};

export type Glyph = keyof typeof PATHS;
export const GLYPHS = Object.keys(PATHS) as Glyph[];

/** A glyph's slot, in units and in pixels alike. shaders/layers/glyph.vert and glyph.frag have the same numbers. */
const SLOT = { width: 128, height: 128, columns: 8 };
const REACH = 32;

export const createGlyphPen = (): Pen =>
  createPen(SLOT.width * SLOT.columns, SLOT.height * Math.ceil(GLYPHS.length / SLOT.columns));

/** A distance field: each line is stroked from wide and dark to thin and bright. */
export function paintGlyphs(pen: Pen): void {
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.lineCap = pen.lineJoin = 'round';
  GLYPHS.forEach((glyph, place) => {
    const x = ((place % SLOT.columns) + 0.5) * SLOT.width;
    const y = (Math.floor(place / SLOT.columns) + 0.5) * SLOT.height;
    const path = new Path2D(PATHS[glyph]);
    at(pen, x, y, 1, () => {
      for (let radius = 26; radius > 0; radius--) {
        const level = 255 * (1 - (radius - 0.5) / REACH);
        pen.strokeStyle = `rgb(${level},${level},${level})`;
        pen.lineWidth = radius * 2;
        pen.stroke(path);
      }
    });
  });
}
