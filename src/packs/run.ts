import { seededRandom } from '../core/random';
import { DEFAULT_TERRAIN } from '../terrains';
import { normaliseNumber, type Scope } from './formula';
import {
  boundedValues,
  conditionNames,
  drawEdge,
  type Edge,
  openEdges,
  type PackNode,
  type Values,
  valuesAfter,
} from './graph';
import { Inventory, type ItemSocket, type OwnedItem, PLAYER } from './inventory';
import { LIMITS } from './limits';
import { type FieldOutcome, type FieldPlan, planField } from './minefield';
import type { Pack } from './pack';
import { fillTemplate, type PackText } from './text';

/** What the last action, and the chance nodes after it, changed. */
export interface News {
  readonly said: readonly PackText[];
  readonly changes: readonly (readonly [variable: string, by: number])[];
  readonly given: readonly string[];
  readonly taken: readonly string[];
}

/** A run as it is stored. It names things by id and never by position, so that its pack may change. */
export interface RunState {
  /** With `draws`, it decides all chance. */
  readonly seed: number;
  readonly draws: number;
  readonly steps: number;
  /** The nodes that the run has stopped at, each once, the present one last. */
  readonly trail: readonly string[];
  readonly terrain: string;
  readonly values: readonly (readonly [string, number])[];
  readonly things: readonly OwnedItem[];
  readonly news: News;
}

/** What one edge's `gain` did to a variable, within its bounds. */
export type Gain = readonly [variable: string, by: number, value: number];

const NO_NEWS: News = { said: [], changes: [], given: [], taken: [] };
const GEAR = 'gear.';
const OWNED = 'owned.';
const FIELD = 'field.';

/** One moment of a game: the only place where the graph and the inventory meet. It never changes. */
export class Run {
  readonly values: Values;

  private constructor(
    readonly pack: Pack,
    readonly state: RunState,
    readonly inventory = new Inventory(pack.items, state.things),
    /** Those of the step that led here, in order. They are not stored, so a resumed run has none. */
    readonly gains: readonly Gain[] = [],
  ) {
    this.values = new Map(state.values);
  }

  static begin(pack: Pack, seed: number): Run {
    const things = pack.bag.map((item, place) => ({ id: place + 1, item, socket: null }));
    return Run.resume(pack, {
      seed,
      draws: 0,
      steps: 0,
      trail: [],
      terrain: DEFAULT_TERRAIN,
      values: [],
      things,
      news: NO_NEWS,
    });
  }

  /** Whatever the pack no longer has is dropped, and the run goes back to the last node that is left. */
  static resume(pack: Pack, state: RunState): Run {
    const stored = new Map(state.values);
    const values = new Map(Array.from(pack.variables, ([id, { start }]) => [id, stored.get(id) ?? start]));
    const trail = state.trail.filter((id) => pack.nodes.has(id));
    const inventory = Inventory.restore(pack.items, pack.player, state.things);
    const run = new Run(pack, { ...state, trail }).withBelongings(inventory, values);
    return Run.pastChanceNodes(run.with(run.arrival(run.nodeId)));
  }

  get nodeId(): string {
    return this.state.trail.at(-1) ?? this.pack.start;
  }

  get node(): PackNode {
    return this.pack.nodes.get(this.nodeId) as PackNode;
  }

  readonly scope: Scope = (name) => {
    if (name.startsWith(GEAR)) return this.inventory.scopeOf(PLAYER)(name.slice(GEAR.length));
    if (name.startsWith(OWNED)) return this.inventory.count(name.slice(OWNED.length));
    return this.values.get(name) ?? 0;
  };

  get score(): number {
    return Math.round(this.pack.score.value(this.scope));
  }

  /** At a field node, the field that the gear now worn would give. */
  get plan(): FieldPlan | null {
    const { node } = this;
    return node.kind === 'field' ? planField(node.field, this.scope) : null;
  }

  /** Why the run cannot go on, if it cannot. With `gear`, wearing something else may open a way. */
  get blocker(): 'dead-end' | 'endless' | 'gear' | null {
    const { node, scope } = this;
    if (node.kind === 'chance') return drawEdge(node, scope, 0) ? 'endless' : 'dead-end';
    if (node.kind !== 'choice' || openEdges(node, scope).length > 0) return null;
    const hasItems = this.state.things.some(({ id }) => id !== PLAYER);
    return hasItems && conditionNames(this.pack, node).some((name) => name.startsWith(GEAR))
      ? 'gear'
      : 'dead-end';
  }

  /** An edge that is not open changes nothing. */
  choose(edge: Edge): Run {
    const isOpen = this.node.kind === 'choice' && openEdges(this.node, this.scope).includes(edge);
    return isOpen ? this.takeStep(edge, this.scope) : this;
  }

  finishField(outcome: FieldOutcome): Run {
    const edge = this.node.kind === 'field' && this.node.edges[outcome.won ? 0 : 1];
    const scope: Scope = (name) =>
      name.startsWith(FIELD)
        ? Number(outcome[name.slice(FIELD.length) as keyof FieldOutcome])
        : this.scope(name);
    return edge ? this.takeStep(edge, scope) : this;
  }

  put(thing: number, socket: ItemSocket | null): Run {
    return this.withBelongings(this.inventory.put(thing, socket), this.values);
  }

  private takeStep(edge: Edge, scope: Scope): Run {
    const gains: Gain[] = [];
    const next = Run.pastChanceNodes(this.follow(edge, scope, NO_NEWS, gains), gains);
    const changes = Array.from(
      next.values,
      ([id, value]) => [id, normaliseNumber(value - this.scope(id))] as const,
    );
    // A hidden variable that is set and so comes into view, as a monster's health does, has not been won.
    const isTold = (id: string) =>
      this.pack.variables.get(id)?.when.value(this.scope) || gains.some(([gained]) => gained === id);
    const news = { ...next.state.news, changes: changes.filter(([id, by]) => by !== 0 && isTold(id)) };
    return new Run(this.pack, { ...next.state, news, steps: this.state.steps + 1 }, next.inventory, gains);
  }

  /** Adds the edge's own to `gains`. */
  private follow(edge: Edge, scope: Scope, { said, given, taken }: News, gains: Gain[]): Run {
    const emptied = edge.take.reduce((inventory, item) => inventory.remove(item), this.inventory);
    const filled = edge.give.reduce((inventory, item) => inventory.add(item), emptied);
    const news = {
      changes: [],
      said: edge.say ? [...said, fillTemplate(edge.say, scope)] : said,
      given: [...given, ...filled.things.slice(emptied.things.length).map(({ item }) => item)],
      taken: [...taken, ...edge.take],
    };
    const next = this.with({ news, ...this.arrival(edge.to) }).withBelongings(
      filled,
      valuesAfter(edge, this.values, scope),
    );
    for (const id of edge.gain.keys())
      gains.push([id, normaliseNumber(next.scope(id) - this.scope(id)), next.scope(id)]);
    return next;
  }

  private arrival(id: string): Pick<RunState, 'trail' | 'terrain'> {
    const { nodes } = this.pack;
    // A chance node is no place to come back to.
    const trail = this.state.trail.filter((other) => other !== id && nodes.get(other)?.kind !== 'chance');
    return { trail: [...trail, id], terrain: nodes.get(id)?.terrain ?? this.state.terrain };
  }

  /** Passes through chance nodes. */
  private static pastChanceNodes(from: Run, gains: Gain[] = []): Run {
    let run = from;
    for (let step = 0; step < LIMITS.automaticSteps && run.node.kind === 'chance'; step++) {
      const { seed, draws, news } = run.state;
      const edge = drawEdge(run.node, run.scope, seededRandom(seed + (draws % 2 ** 20) * 2 ** 32)());
      if (!edge) break;
      run = run.follow(edge, run.scope, news, gains).with({ draws: draws + 1 });
    }
    return run;
  }

  /** A variable's bounds may rest on gear and on other variables, so they are applied last. */
  private withBelongings(inventory: Inventory, values: Values): Run {
    const next = new Run(
      this.pack,
      { ...this.state, things: inventory.things, values: [...values] },
      inventory,
    );
    return next.with({ values: [...boundedValues(this.pack, values, next.scope)] });
  }

  private with(change: Partial<RunState>): Run {
    return new Run(this.pack, { ...this.state, ...change }, this.inventory);
  }
}
