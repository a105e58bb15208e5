// A pack's places in the order of travel, found from its edges alone.
import { DEFAULT_TERRAIN } from '../terrains';
import { constantOf, type Formula, namesIn, parseFormula } from './formula';
import type { Edge, Graph } from './graph';
import type { Run } from './run';

/** A node that a run stops at. */
export interface Place {
  readonly id: string;
  readonly terrain: string;
  /** The fewest stops from the start. */
  readonly depth: number;
  /** The places that lead to it on a shortest way. */
  readonly from: Set<string>;
  /** The values that the counters may have here, each joined into a text. */
  readonly moments: Set<string>;
}

export interface Route {
  /** By depth. */
  readonly places: ReadonlyMap<string, Place>;
  readonly counters: readonly string[];
}

/** Edges looked at, so that no pack makes its map slow. */
const MOST_WORK = 20_000;

/** The parts of a condition that must all hold. One with `or` or brackets stays whole. */
function partsOf(when: Formula): Formula[] {
  const source = when.tokens.map(({ text }) => text).join(' ');
  if (/ or |\(/.test(source)) return [when];
  return source.split(' and ').flatMap((part) => {
    const read = parseFormula(part);
    return read.ok ? read.value : [];
  });
}

/** Variables that only rise by fixed steps and that chance branches on, as the number of a stop does. */
function countersOf({ nodes, variables }: Graph): string[] {
  const tested = new Set<string>();
  const free = new Set<string>();
  for (const { kind, edges } of nodes.values())
    for (const { when, set, pay, gain } of edges) {
      if (kind === 'chance') for (const { text } of namesIn(when)) tested.add(text);
      for (const id of [...set.keys(), ...pay.keys()]) free.add(id);
      for (const [id, by] of gain) if ((constantOf(by) ?? 0) <= 0) free.add(id);
    }
  return [...variables.keys()].filter((id) => tested.has(id) && !free.has(id));
}

/** Walks the graph as if every field were won and anything could be afforded. Lost ends are left out. */
export function routeOf(graph: Graph): Route {
  const { nodes, variables, start } = graph;
  const counters = countersOf(graph);
  const tests = new Map<Edge, Formula[]>();
  for (const { edges } of nodes.values())
    for (const edge of edges)
      tests.set(
        edge,
        partsOf(edge.when).filter((part) => namesIn(part).every(({ text }) => counters.includes(text))),
      );

  const places = new Map<string, Place>();
  const seen = new Set<string>();
  const counts = counters.map((id) => variables.get(id)?.start ?? 0);
  const queue = [{ id: start, counts, terrain: DEFAULT_TERRAIN, depth: 0, last: '' }];
  for (let work = 0, step = queue.shift(); step && work < MOST_WORK; step = queue.shift()) {
    const { id, counts } = step;
    let { depth, last } = step;
    const node = nodes.get(id);
    if (!node || (node.kind === 'end' && !node.won)) continue;
    const terrain = node.terrain ?? step.terrain;
    const isChance = node.kind === 'chance';
    // Several ways into a chance node each lead to all that lies beyond it.
    const key = [id, counts, isChance && last].join(' ');
    if (!isChance) {
      const place = places.get(id) ?? { id, terrain, depth, from: new Set(), moments: new Set() };
      places.set(id, place);
      place.moments.add(counts.join());
      if (place.depth === depth++) {
        place.from.add(last);
        last = id;
      }
    }
    if (seen.has(key)) continue;
    seen.add(key);

    const scope = (name: string) => counts[counters.indexOf(name)] ?? 0;
    const edges = node.kind === 'field' ? node.edges.slice(0, 1) : node.edges;
    work += edges.length;
    const next = edges
      .filter((edge) => tests.get(edge)?.every((test) => test.value(scope)))
      .map(({ to, gain }) => {
        const after = counters.map((name) => scope(name) + (gain.get(name)?.value(scope) ?? 0));
        return { id: to, counts: after, terrain, depth, last };
      });
    // Chance takes no step, so what follows it goes first.
    if (isChance) queue.unshift(...next);
    else queue.push(...next);
  }
  return { places, counters };
}

/** Where a run stands on the route. Off it, that is the last place that the run passed. */
export function placeOf({ places, counters }: Route, { state, scope }: Run): Place | undefined {
  const moment = counters.map((name) => scope(name)).join();
  const passed = state.trail.flatMap((id) => places.get(id) ?? []).reverse();
  return passed.find(({ moments }) => moments.has(moment)) ?? passed[0];
}
