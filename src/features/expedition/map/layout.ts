// Lays a route out as islands, one under another, with the road crossing each the opposite way to the last.
import type { Place, Route } from '../../../packs/route';

/** In the map's units. `x` and `y` are half a tile. */
export const SIZE = { width: 320, band: 164, x: 32, y: 16 };
const MOST_ROWS = 6;
const MOST_ABREAST = 3;

export type Point = readonly [x: number, y: number];

export interface Island {
  readonly terrain: string;
  /** The places of a row are the ways of a fork. */
  readonly rows: readonly Place[][];
  /** 1 where the road runs to the right, and -1 to the left. */
  readonly side: number;
  readonly top: number;
}

/** Splits a list into the fewest even parts of at most `most`. */
function split<Thing>(things: Thing[], most: number): Thing[][] {
  const size = Math.ceil(things.length / Math.ceil(things.length / most));
  return things.flatMap((_, at) => (at % size ? [] : [things.slice(at, at + size)]));
}

function groupBy<Thing>(things: Iterable<Thing>, keyOf: (thing: Thing) => unknown): Thing[][] {
  const groups = new Map<unknown, Thing[]>();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return [...groups.values()];
}

export function islandsOf({ places }: Route): Island[] {
  const regions: { terrain: string; rows: Place[][] }[] = [];
  for (const level of groupBy(places.values(), ({ depth }) => depth)) {
    const staying = ({ terrain }: Place) => Number(terrain === regions.at(-1)?.terrain);
    level.sort((a, b) => staying(b) - staying(a));
    for (const group of groupBy(level, ({ terrain }) => terrain)) {
      const { terrain } = group[0] as Place;
      if (regions.at(-1)?.terrain !== terrain) regions.push({ terrain, rows: [] });
      regions.at(-1)?.rows.push(...split(group, MOST_ABREAST));
    }
  }
  return regions
    .flatMap(({ terrain, rows }) => split(rows, MOST_ROWS).map((part) => ({ terrain, rows: part })))
    .map((island, at) => ({ ...island, side: at % 2 ? -1 : 1, top: at * SIZE.band }));
}

/** A point so many tiles along the road, and across it, from an island's middle. */
export const pointOn = ({ side, top }: Island, along: number, across: number): Point => [
  SIZE.width / 2 + side * (along - across) * SIZE.x,
  top + SIZE.band / 2 - 4 + (along + across) * SIZE.y,
];

export interface Spot {
  readonly place: Place;
  readonly island: Island;
  readonly along: number;
  readonly across: number;
}

export const spotsOf = (island: Island): Spot[] =>
  island.rows.flatMap((row, at) =>
    row.map((place, lane) => ({
      place,
      island,
      along: at - (island.rows.length - 1) / 2,
      across: row.length > 1 ? (2 * lane) / (row.length - 1) - 1 : 0,
    })),
  );

/** An SVG path. Between islands it leaves by the end of one, and bends round to the near end of the next. */
export function roadBetween(from: Spot, to: Spot): string {
  const on = ({ island, along, across }: Spot, by = 0) => pointOn(island, along + by, across).join();
  if (from.island === to.island) return `M${on(from)}C${on(from, 0.6)} ${on(to, -0.6)} ${on(to)}`;
  const beyond = ({ island, across }: Spot, sign: number) =>
    pointOn(island, sign * (island.rows.length / 2 + 1.8), across).join();
  return `M${on(from)}C${beyond(from, 1)} ${beyond(to, -1)} ${on(to)}`;
}
