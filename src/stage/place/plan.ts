import { clamp } from '../../core/clamp';
import { columnOf, rowOf } from '../../core/grid';
import type { View } from '../../core/view';
import type { Steps } from '../steps';
import { buildFarm, buildJetties, graze, launchBoats } from './countryside';
import { Roads } from './roads';
import { type PlacePlan, SIDES, Site, Use } from './site';
import { build, buildHouses, buildTown, lightRoads, pave, WIDTH, walk } from './villages';
import { plantWoods } from './woods';

/** What a won view becomes. The same view and seed always give the same plan. */
export function* planOf(view: View, seed: number): Steps<PlacePlan> {
  const site = new Site(view, seed);
  yield;
  const free = site.cells.filter((cell) => site.uses[cell] === Use.free);
  const shores = free.filter((cell) => SIDES.some(([dx, dy]) => site.useBy(cell, dx, dy) === Use.water));
  site.plan.shores = shores.map((cell) => site.middleOf(cell));
  yield;
  yield* buildSettlements(site, free, shores);
  yield* launchBoats(site);
  lightRoads(site);
  for (const cell of view.lanterns) if (site.uses[cell] === Use.free) site.put('lamp', cell);
  yield* plantWoods(site);
  site.plan.walks = site.plan.walks.filter(({ points }) => points.length > 1);
  return site.plan;
}

/** A town, then hamlets, farms and pastures in turn, each on open ground away from the others. */
function* buildSettlements(site: Site, free: readonly number[], shores: readonly number[]): Steps {
  const roads = new Roads(site);
  const town = buildTown(site, roads, free);
  if (town === undefined) return;
  yield;
  const houses = clamp(Math.round(Math.sqrt(free.length) * 0.8), 2, 34);
  const size = clamp(Math.round(Math.sqrt(free.length) / 3.4), 2, 7);
  site.clear(town, 0.7 + Math.sqrt(houses) * 0.8);
  const room = site.cells.map(
    (cell) => site.shareOf(Use.free, cell, 2) + site.shareOf(Use.free, cell, 1) / 2,
  );
  const choose = (cells: readonly number[], weight = 0.1) => {
    let best: { cell?: number; score: number } = { score: -Infinity };
    for (const cell of cells) {
      const score = (room[cell] ?? 0) + weight * Math.min(5, site.remoteness[cell] ?? 0);
      if (site.uses[cell] === Use.free && score > best.score) best = { cell, score };
    }
    if (best.cell !== undefined) site.clear(best.cell, 2);
    return best.cell;
  };
  function* several(count: number, make: (cell: number) => void): Steps {
    for (let made = 0; made < count; made++) {
      yield;
      const cell = choose(free);
      if (cell !== undefined) make(cell);
    }
    yield;
  }

  // The long roads come first, while nothing is in their way.
  const hamlets: number[] = [];
  yield* several(Math.min(22, Math.round(free.length / 240)), (cell) => {
    if (!roads.join(cell, 300, WIDTH.road)) roads.start(cell);
    pave(site, cell, 'well', 0.7);
    walk(site, 'caravan', roads.routeFrom(cell).slice(1, 16), 3);
    hamlets.push(cell);
  });
  yield* several(clamp(Math.round(free.length / 330), 1, 14), (cell) => buildFarm(site, roads, cell, size));
  // In line with the town's landmark, one would hide the other.
  const across = (cell: number) => columnOf(site, cell) - rowOf(site, cell);
  const lookout = choose(
    (shores.length > 0 ? shores : free).filter((cell) => Math.abs(across(cell) - across(town)) > 2),
    0.5,
  );
  const door =
    lookout === undefined ? undefined : build(site, roads, lookout, 'tower', 0.85 + size / 14, 200);
  if (door !== undefined) walk(site, 'caravan', roads.routeFrom(door).slice(0, 14), 2);
  yield;
  buildJetties(site, roads, shores, 1 + Math.floor(free.length / 260));
  yield;
  buildHouses(site, roads, town, houses);
  for (const cell of hamlets) {
    yield;
    buildHouses(site, roads, cell, 4 + Math.floor(site.random() * 3));
  }
  yield* several(clamp(Math.round(free.length / 260), 1, 16), (cell) => graze(site, cell, size + 2));
}
