import { type FieldPoint, SIDES, type Site, Use } from './site';

const CORNERS: readonly FieldPoint[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
/** The most cells of water that a bridge crosses. */
const LONGEST_BRIDGE = 4;

const isWalkable = (use: number) => use === Use.free || use === Use.road;
/** A road may cut the corner of these. */
const isPassable = (use: number) => isWalkable(use) || use === Use.tree || use === Use.pasture;

/** The island's roads: a tree of cells with a square at its root, or several where water or woods part them. */
export class Roads {
  /** For each cell of road, the next one towards its root. */
  private readonly next = new Map<number, number>();

  constructor(private readonly site: Site) {}

  /** Makes a cell the root of a network of its own. */
  start(cell: number): void {
    this.site.uses[cell] = Use.road;
  }

  /** Builds the cheapest road from a cell to any other road. False, with nothing built, if all cost over `most`. */
  join(cell: number, most: number, width: number, door?: FieldPoint): boolean {
    const { site } = this;
    const route = this.search(cell, most);
    if (!route) return false;
    route.forEach((from, place) => {
      site.uses[from] = Use.road;
      const to = route[place + 1];
      if (to === undefined) return;
      this.next.set(from, to);
      if (site.distance(from, to) > 1.5) this.bridge(from, to);
    });
    const points = route.map((step) => site.middleOf(step));
    site.plan.paths.push({ points: door ? [door, ...points] : points, width });
    return true;
  }

  /** The cells from one on a road up to, but without, its root. */
  routeFrom(cell: number): number[] {
    const route: number[] = [];
    for (let at = cell; this.next.has(at); at = this.next.get(at) as number) route.push(at);
    return route;
  }

  private bridge(from: number, to: number): void {
    const { site } = this;
    const stride = (to - from) / site.distance(from, to);
    for (let cell = from + stride; cell !== to; cell += stride) site.uses[cell] = Use.deck;
    const [[x, y], [toX, toY]] = [site.middleOf(from), site.middleOf(to)];
    const [dx, dy] = [Math.sign(toX - x) * 0.25, Math.sign(toY - y) * 0.25];
    site.plan.decks.push({ from: [x + dx, y + dy], to: [toX - dx, toY - dy] });
  }

  /** Dijkstra's search, with a list of cells for each whole cost. A step along a side costs 2 to 4. */
  private search(start: number, most: number): number[] | null {
    const { site } = this;
    if (!isWalkable(site.useBy(start))) return null;
    const before = new Map<number, number>();
    const queue: [cell: number, from: number][][] = [[[start, -1]]];
    for (let cost = 0; cost <= most && cost < queue.length; cost++) {
      for (const [cell, from] of queue[cost] ?? []) {
        if (before.has(cell)) continue;
        before.set(cell, from);
        if (site.uses[cell] === Use.road) {
          const route: number[] = [];
          for (let at = cell; at >= 0; at = before.get(at) as number) route.unshift(at);
          return route;
        }
        const uphill = Math.round(site.drift(cell, 1) * 2);
        for (const [to, price] of this.stepsFrom(cell)) {
          if (!before.has(to)) (queue[cost + price + uphill] ??= []).push([to, cell]);
        }
      }
    }
    return null;
  }

  private stepsFrom(cell: number): [to: number, price: number][] {
    const { site } = this;
    const steps: [number, number][] = [];
    for (const [dx, dy] of SIDES) {
      let far = 1;
      while (far <= LONGEST_BRIDGE && site.useBy(cell, dx * far, dy * far) === Use.water) far++;
      if (isWalkable(site.useBy(cell, dx * far, dy * far)))
        steps.push([site.step(cell, dx * far, dy * far), far === 1 ? 2 : 3 * far + 1]);
    }
    for (const [dx, dy] of CORNERS) {
      const isClear = isPassable(site.useBy(cell, dx, 0)) && isPassable(site.useBy(cell, 0, dy));
      if (isClear && isWalkable(site.useBy(cell, dx, dy))) steps.push([site.step(cell, dx, dy), 5]);
    }
    return steps;
  }
}
