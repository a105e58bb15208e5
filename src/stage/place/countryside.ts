import { clamp } from '../../core/clamp';
import type { Steps } from '../steps';
import type { Roads } from './roads';
import { type FieldPoint, ranked, SIDES, type Site, Use } from './site';
import { build, WIDTH, walk } from './villages';

/** Gives a use to up to `count` free cells that touch each other, from one outward. */
function spread(site: Site, start: number, count: number, use: number): number[] {
  const cells = site.uses[start] === Use.free ? [start] : [];
  for (const cell of cells) {
    site.uses[cell] = use;
    for (const [dx, dy] of SIDES) {
      const next = site.step(cell, dx, dy);
      if (cells.length < count && site.useBy(cell, dx, dy) === Use.free && !cells.includes(next))
        cells.push(next);
    }
  }
  return cells;
}

/** A mill, with fields of a few crops round it. */
export function buildFarm(site: Site, roads: Roads, mill: number, size: number): void {
  const door = build(site, roads, mill, 'mill', clamp(0.8 + size / 10, 1, 1.4), 120);
  if (door === undefined) return;
  walk(site, 'person', roads.routeFrom(door).slice(0, 9), 1);
  const first = site.random();
  for (let crop = 0; crop < size / 2; crop++) {
    const [start] = ranked(
      site.freeNear(mill, 3.2),
      (cell) => 4 * site.shareOf(Use.free, cell, 1) - site.distance(cell, mill),
    );
    for (const cell of start === undefined ? [] : spread(site, start, size, Use.field)) {
      const [x, y] = site.middleOf(cell);
      site.plan.fields.push({ x, y, choice: (first + crop / 3) % 1 });
    }
  }
  site.clear(mill, size / 2);
}

/** Open ground with a herd on it. */
export function graze(site: Site, middle: number, size: number): void {
  const cells = spread(site, middle, size, Use.pasture);
  const herd = site.random();
  for (const cell of cells.slice(0, Math.ceil(size * 0.7))) {
    const [x, y] = site.middleOf(cell);
    const [dx, dy] = site.scatter(0.15);
    const points: FieldPoint[] = [
      [x - 0.28 + dx, y + 0.24 + dy],
      [x + 0.28 + dy, y - 0.24 + dx],
    ];
    site.plan.walks.push({ role: 'animal', points, count: 1, choice: herd });
  }
  site.clear(middle, Math.sqrt(size) * 0.6);
}

/** Jetties where roads come near wide water, each with a boat that sails from it. */
export function buildJetties(site: Site, roads: Roads, shores: readonly number[], count: number): void {
  const built: number[] = [];
  const isWide = (cell: number, [dx, dy]: FieldPoint) =>
    [1, 2].every((far) => site.useBy(cell, dx * far, dy * far) === Use.water);
  const score = (cell: number) => site.shareOf(Use.water, cell, 2) * 8 - (site.remoteness[cell] ?? 0);
  for (const cell of ranked(shores, score)) {
    const side = SIDES.find((way) => isWide(cell, way));
    if (built.length === count) return;
    if (!side || built.some((other) => site.distance(cell, other) < 6) || !roads.join(cell, 24, WIDTH.lane))
      continue;
    built.push(cell);
    const [[x, y], [dx, dy]] = [site.middleOf(cell), side];
    site.uses[site.step(cell, dx, dy)] = Use.deck;
    site.plan.decks.push({ from: [x + dx * 0.15, y + dy * 0.15], to: [x + dx * 1.35, y + dy * 1.35] });
  }
}

/** Boats keep to the widest water, and each to a stretch of its own. */
export function* launchBoats(site: Site): Steps {
  const room = (cell: number) => site.shareOf(Use.water, cell, 1);
  const water = site.cells.filter((cell) => site.uses[cell] === Use.water && room(cell) > 0.4);
  const taken = new Set<number>();
  let left = Math.min(40, Math.ceil(water.length / 14));
  for (const start of ranked(water, (cell) => room(cell) + 0.3 * site.random())) {
    if (left === 0) return;
    if (taken.has(start)) continue;
    const route = [start];
    for (const cell of route) {
      const ahead = [[1, 0] as const, [0, -1] as const]
        .filter(([dx, dy]) => site.useBy(cell, dx, dy) === Use.water)
        .map(([dx, dy]) => site.step(cell, dx, dy));
      const [next] = ranked(ahead, (other) => room(other) + 0.1 * site.random());
      if (next !== undefined && !taken.has(next) && route.length < 4) route.push(next);
    }
    if (route.length < 2) continue;
    for (const cell of water) if (route.some((step) => site.distance(cell, step) < 2.3)) taken.add(cell);
    walk(site, 'boat', route, 1);
    left--;
    yield;
  }
}
