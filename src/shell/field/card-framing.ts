// Where a card stands and where the camera looks, so that the card covers none of the cells that it is about.
import { allCells, type Size } from '../../core/grid';
import type { Camera, CellOnScreen, Insets } from '../../core/surface';

/** A rectangle of the viewport. */
export type ScreenRect = Insets;

export interface CardFraming {
  /** Which of the card's spots to use. */
  spot: number;
  /** Null if the camera can stay. */
  look: { cell: number; tileWidth: number } | null;
}

export interface FramingTask {
  camera: Pick<Camera, 'locate'>;
  size: Size;
  cells: readonly number[];
  /** The room that the card takes in each of its spots, the preferred one first. */
  spots: readonly ScreenRect[];
  /** What the HUD leaves free. */
  room: ScreenRect;
  /** What else lies over the field. */
  obstacles: readonly ScreenRect[];
  /** Where the camera puts the cell that it zooms to. */
  middle: { x: number; y: number };
  /** The tile widths to try, the preferred one first. */
  tileWidths: readonly number[];
}

/** A flag or a marker stands as tall as its tile is wide. */
const touches = ({ x, y, tileWidth }: CellOnScreen, box: ScreenRect) =>
  x + tileWidth / 2 > box.left &&
  x - tileWidth / 2 < box.right &&
  y + tileWidth / 2 > box.top &&
  y - tileWidth / 2 < box.bottom;

const isWithin = ({ x, y, tileWidth }: CellOnScreen, box: ScreenRect) =>
  x - tileWidth / 3 >= box.left &&
  x + tileWidth / 3 <= box.right &&
  y - tileWidth / 4 >= box.top &&
  y + tileWidth / 4 <= box.bottom;

/** The first spot that covers none of these places, or -1. */
export const freeSpot = (places: readonly CellOnScreen[], spots: readonly ScreenRect[]): number =>
  spots.findIndex((spot) => !places.some((place) => touches(place, spot)));

/** Moves the card rather than the camera, and zooms out only as far as it must. */
export function frameCells(task: FramingTask): CardFraming {
  const { camera, size, cells, spots, room, obstacles, middle, tileWidths } = task;
  const isSeen = (place: CellOnScreen) =>
    isWithin(place, room) && !obstacles.some((box) => touches(place, box));
  const places = cells.map((cell) => camera.locate(cell));
  const [first] = places;
  if (!first) return { spot: 0, look: null };
  const spotNow = freeSpot(places, spots);
  const isReadable = first.tileWidth === tileWidths[0] && places.every(isSeen);
  if (isReadable && spotNow >= 0) return { spot: spotNow, look: null };

  const mean = (of: 'x' | 'y') => places.reduce((sum, place) => sum + place[of], 0) / places.length;
  const [x, y] = [mean('x'), mean('y')];
  const centres = allCells(size)
    .map((cell) => ({ cell, ...camera.locate(cell) }))
    .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
  let best: CardFraming = { spot: 0, look: { cell: cells[0] as number, tileWidth: tileWidths[0] as number } };
  let fewestUnseen = Infinity;
  for (const tileWidth of tileWidths) {
    const scale = tileWidth / first.tileWidth;
    for (const centre of centres) {
      const moved = places.map((place) => ({
        x: middle.x + (place.x - centre.x) * scale,
        y: middle.y + (place.y - centre.y) * scale,
        tileWidth,
      }));
      const spot = freeSpot(moved, spots);
      const unseen = spot < 0 ? Infinity : moved.filter((place) => !isSeen(place)).length;
      if (unseen >= fewestUnseen) continue;
      [best, fewestUnseen] = [{ spot, look: { cell: centre.cell, tileWidth } }, unseen];
      if (unseen === 0) return best;
    }
  }
  return best;
}
