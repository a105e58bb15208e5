import type { Pack } from '../../../packs/pack';
import { placeOf, routeOf } from '../../../packs/route';
import type { Run } from '../../../packs/run';
import { islandsOf, roadBetween, type Spot, spotsOf } from './layout';

/** What is the same for every run of a pack. */
export function mapOf(pack: Pack) {
  const route = routeOf(pack);
  const islands = islandsOf(route);
  return { route, islands, spots: new Map(islands.flatMap(spotsOf).map((spot) => [spot.place.id, spot])) };
}

export type PackMap = ReturnType<typeof mapOf>;

/** A run on its pack's map: where it is, what it has seen, and the roads ahead and behind as SVG paths. */
export function journeyOf({ route, spots }: PackMap, run: Run) {
  const here = spots.get(placeOf(route, run)?.id ?? '');
  const visited = new Set(run.state.trail);
  const roads = { all: '', taken: '' };
  let last: Spot | undefined;
  for (const spot of spots.values()) {
    const before = [...spot.place.from].flatMap((id) => spots.get(id) ?? []);
    for (const from of before) roads.all += roadBetween(from, spot);
    if (!visited.has(spot.place.id)) continue;
    // A lost field, for one, passes a place by.
    const from = before.find(({ place }) => visited.has(place.id)) ?? last;
    if (from) roads.taken += roadBetween(from, spot);
    last = spot;
  }
  return { here, visited, roads };
}
