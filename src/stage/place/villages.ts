import { clamp } from '../../core/clamp';
import type { Role } from '../../terrains/place/types';
import type { Roads } from './roads';
import { type FieldPoint, ranked, SIDES, type Site, Use } from './site';

export const WIDTH = { road: 0.5, lane: 0.36 } as const;

/** Where a landmark of two cells by two may stand behind its square, by its far corner. */
const BEHIND: readonly FieldPoint[] = [
  [-2, -2],
  [-1, -2],
  [-2, -1],
];
const BLOCK: readonly FieldPoint[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** Beside a house, and straight behind or before it, another would run into it. */
const TOUCHING: readonly FieldPoint[] = [...SIDES, [1, 1], [-1, -1]];

/** How many trees stand in front of a cell, where they would hide a building. */
const treesBefore = (site: Site, cell: number): number =>
  BLOCK.filter(([dx, dy]) => site.useBy(cell, dx, dy) === Use.tree).length;

const blockBehind = (site: Site, cell: number): FieldPoint | undefined =>
  BEHIND.find(([x, y]) => BLOCK.every(([dx, dy]) => site.useBy(cell, x + dx, y + dy) === Use.free));

/** Builds the main village on open ground near the middle, by water if it can. Gives its square's cell. */
export function buildTown(site: Site, roads: Roads, free: readonly number[]): number | undefined {
  const { width, height } = site;
  const span = Math.sqrt(width * height);
  const [square] = ranked(free, (cell) => {
    const [x, y] = site.middleOf(cell);
    const room = site.shareOf(Use.free, cell, 3) + 0.7 * site.shareOf(Use.free, cell, 1);
    const shore = Math.min(0.12, site.shareOf(Use.water, cell, 3));
    const offCentre = Math.hypot(x - width / 2, y - height / 2) / span;
    return room + shore - 1.1 * offCentre + (blockBehind(site, cell) ? 0.35 : 0);
  });
  if (square === undefined) return undefined;
  roads.start(square);
  const block = blockBehind(site, square);
  const back = [[-1, -1] as const, ...SIDES.slice(2)].find(
    ([dx, dy]) => site.useBy(square, dx, dy) === Use.free,
  );
  if (block) {
    const corner = site.step(square, ...block);
    for (const [dx, dy] of BLOCK) site.uses[site.step(corner, dx, dy)] = Use.built;
    site.put('landmark', corner, clamp(0.85 + span / 32, 1.3, 1.75), [0.45, 0.45]);
  } else if (back) {
    site.uses[site.step(square, ...back)] = Use.built;
    site.put('landmark', site.step(square, ...back), 1.05);
  }
  pave(site, square, 'centrepiece', span > 14 ? 1.45 : 0.95);
  const [x, y] = site.middleOf(square);
  for (const cell of site.freeNear(square, span > 14 ? 1.5 : 0)) roads.join(cell, 9, WIDTH.lane);
  if (block) site.plan.squares.push({ x: x + block[0] + 0.6, y: y + block[1] + 0.6, radius: 1.2 });
  return square;
}

export function pave(site: Site, cell: number, role: Role, radius: number): void {
  const [x, y] = site.middleOf(cell);
  site.plan.squares.push({ x, y, radius });
  site.put(role, cell, Math.min(1.2, 0.35 + radius * 0.6));
}

/** Puts up a building whose door is joined to the roads. Gives the cell before the door, unless it cannot be joined. */
export function build(site: Site, roads: Roads, cell: number, role: Role, scale: number, most: number) {
  if (site.uses[cell] !== Use.free) return undefined;
  site.uses[cell] = Use.built;
  const isRoad = ([dx, dy]: FieldPoint) => Number(site.useBy(cell, dx, dy) === Use.road);
  const fronts = site.random() < 0.5 ? SIDES.slice(0, 2) : SIDES.slice(0, 2).reverse();
  for (const [dx, dy] of [
    ...fronts.sort((a, b) => isRoad(b) - isRoad(a)),
    ...SIDES.slice(2).filter(isRoad),
  ]) {
    const door = site.step(cell, dx, dy);
    if (site.useBy(cell, dx, dy) === Use.outside || !roads.join(door, most, WIDTH.lane, site.middleOf(cell)))
      continue;
    // Those built one after another differ.
    const choice = (site.plan.paths.length * 0.382) % 1;
    site.put(role === 'house' && dx !== 0 ? 'turnedHouse' : role, cell, scale, [0, 0], choice);
    return door;
  }
  site.uses[cell] = Use.free;
  return undefined;
}

/** Builds up to `count` houses round a square, with stalls, lamps and people. */
export function buildHouses(site: Site, roads: Roads, square: number, count: number): void {
  const { random } = site;
  const radius = 1.2 + Math.sqrt(count) * 0.8;
  const growth = clamp(0.9 + site.cells.length / 2400, 1, 1.14);
  const plots = ranked(
    site.freeNear(square, radius + 2.5),
    (cell) => random() * 0.8 - site.distance(cell, square) - 0.7 * treesBefore(site, cell),
  );
  let built = 0;
  for (const cell of plots) {
    if (built === count) break;
    // Straight in front of the square, a house would hide it.
    const hidesSquare = cell === site.step(square, 1, 1);
    const touching = TOUCHING.filter(([dx, dy]) => site.useBy(cell, dx, dy) === Use.built).length;
    if (hidesSquare || touching > (count < 6 ? 1 : 0)) continue;
    const door = build(site, roads, cell, 'house', growth * (0.92 + 0.16 * random()), 16);
    if (door === undefined) continue;
    built++;
    const points = roads.routeFrom(door).slice(0, 7);
    if (points.length > 1) walk(site, 'person', points, 1);
  }
  site.clear(square, radius - 0.5);
  for (const cell of site.freeNear(square, 2.9).slice(-Math.ceil(count / 4))) {
    if (site.shareOf(Use.road, cell, 1) === 0) continue;
    site.uses[cell] = Use.built;
    site.put('stall', cell);
  }
  const [x, y] = site.middleOf(square);
  const stroll: FieldPoint[] = [
    [x - 0.45, y + 0.42],
    [x + 0.45, y + 0.45],
    [x + 0.42, y - 0.45],
  ];
  site.plan.walks.push({ role: 'person', points: stroll, count: count > 8 ? 2 : 1, choice: random() });
}

export function walk(site: Site, role: Role, cells: readonly number[], count: number): void {
  site.plan.walks.push({
    role,
    points: cells.map((cell) => site.middleOf(cell)),
    count,
    choice: site.random(),
  });
}

/** Lamps stand at the corners of cells of road, closer together in a village. */
export function lightRoads(site: Site): void {
  const lit: number[] = [];
  for (const cell of site.cells) {
    if (site.uses[cell] !== Use.road) continue;
    const apart = (site.remoteness[cell] ?? 0) < 0 ? 2 : 3.5;
    if (lit.some((other) => site.distance(cell, other) < apart)) continue;
    lit.push(cell);
    site.put('lamp', cell, 1, site.random() < 0.5 ? [0.36, -0.3] : [-0.3, 0.36]);
  }
}
