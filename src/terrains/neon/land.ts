import { chanceAt } from '../land/noise';
import { type Land, type LandSpot, mix, SHEET, scaleAt } from '../land/sheet';

/** The mountains are a mesh of triangles: so many units across each, and so many rows from back to front. */
const SIDE = 46;
const ROWS = 5;
const SKYLINE = [130, 70, 50, 95, 60, 90, 140, 110, 90, 120, 140, 90, 45, 40, 100, 150, 110];

const rowAt = (spot: LandSpot) => ((spot.y - SHEET.horizon - 23) / 22) * ROWS;
const columnAt = (spot: LandSpot, row: number) => spot.x / SIDE + row / 2;

function cornerHeight(column: number, row: number): number {
  const tall = SKYLINE[Math.max(0, Math.round(((column - row / 2) * SIDE) / 100))] ?? 100;
  return tall * (1 - row / ROWS) * (0.55 + 0.55 * chanceAt(column, row));
}

/** Mountains of dark glass with lit edges. The shader draws the grid on the plain before them. */
export const LAND: Land = {
  air: 0.3,
  heightAt(spot) {
    const row = rowAt(spot);
    if (row >= ROWS) return 0;
    const column = columnAt(spot, row);
    const left = Math.floor(column);
    const top = Math.floor(row);
    const more = Math.max(column - left, row - top);
    const less = Math.min(column - left, row - top);
    const side = column - left > row - top ? cornerHeight(left + 1, top) : cornerHeight(left, top + 1);
    const height =
      cornerHeight(left, top) * (1 - more) + side * (more - less) + cornerHeight(left + 1, top + 1) * less;
    return height / scaleAt(spot.y);
  },
  paint(spot) {
    const row = rowAt(spot);
    if (row >= ROWS) {
      spot.color = mix(0x38106c, 0x0a0424, Math.sqrt((spot.y - 445) / 400));
      return;
    }
    const column = columnAt(spot, row);
    const off = (value: number) => Math.abs(value - Math.round(value));
    const edge = Math.min(off(column) * SIDE, off(column - row) * SIDE, off(row) * 24);
    const ink = mix(0x48e0ff, 0xff48c8, row / ROWS);
    spot.color = mix(mix(0x241060, ink, 0.3 / (1 + edge * 0.5)), ink, 1.25 - edge);
  },
  trees: [],
};
