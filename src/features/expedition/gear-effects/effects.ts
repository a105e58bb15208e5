// What gear is seen to do. It is all read from events and views, so it shows nothing that they hide.
import type { GameEvent } from '../../../core/events';
import { allCells, columnOf, distanceSquared, rowOf } from '../../../core/grid';
import { Tile, type View } from '../../../core/view';
import type { Point } from '../../../input/point';

/** The spot that a scan was aimed at, and the cells in sight that it settled. */
export interface Scan {
  cell: number;
  safe: number[];
  mines: number[];
}

export type GearEffect =
  | { kind: 'scan'; scan: Scan }
  | { kind: 'flight'; start: number; scans: Scan[] }
  | { kind: 'armour' | 'cache'; cell: number }
  | { kind: 'survey' };

export const scanOf = (cell: number, events: readonly GameEvent[]): Scan => ({
  cell,
  // The deeper cells are a cascade's work.
  safe: events.flatMap((event) =>
    event.type === 'opened' ? event.cells.filter((_, place) => event.depths[place] === 0) : [],
  ),
  mines: events.flatMap((event) => (event.type === 'marked' && event.mark === 'flag' ? event.cell : [])),
});

export const cellEffectsOf = (events: readonly GameEvent[]): GearEffect[] =>
  events.flatMap((event) =>
    event.type === 'blast' || event.type === 'lantern'
      ? { kind: event.type === 'blast' ? 'armour' : 'cache', cell: event.cell }
      : [],
  );

/**
 * A lamp stays, so it stands behind its light: on the nearest cell, on the field or off it, that has nothing
 * to read around it. Closed cells that only a lantern lights do not count, or it would stand far from its light.
 */
export function lampSpotOf(view: View): Point | null {
  const { light, tiles, rules } = view;
  if (light === null || view.phase !== 'playing') return null;
  const seen = allCells(view).filter((cell) =>
    tiles[cell] === Tile.closed
      ? distanceSquared(view, cell, light) <= (rules.sight ?? 0)
      : tiles[cell] !== Tile.hidden,
  );
  const isCovering = ({ x, y }: Point) =>
    seen.some((cell) => Math.abs(columnOf(view, cell) - x) <= 1 && Math.abs(rowOf(view, cell) - y) <= 1);
  let spot = { x: columnOf(view, light), y: rowOf(view, light) };
  while (isCovering(spot)) spot = { x: spot.x - 1, y: spot.y - 1 };
  return spot;
}
