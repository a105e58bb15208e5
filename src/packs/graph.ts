// The half of the engine that knows states and actions. Items are only names to it.
import type { Hour } from '../core/hours';
import { type Formula, namesIn, normaliseNumber, type Scope } from './formula';
import type { IconId } from './icons';
import type { FieldFormulas } from './minefield';
import type { FigureId, SceneFigure } from './scene';
import { fillTemplate, type PackText, type Template } from './text';

export interface Variable {
  readonly start: number;
  /** Null for one that the player never sees. */
  readonly name: PackText | null;
  readonly icon: IconId;
  readonly min: Formula | null;
  readonly max: Formula | null;
  /** While it is shown. */
  readonly when: Formula;
}

type Amounts = ReadonlyMap<string, Formula>;

export interface Edge {
  readonly to: string;
  readonly text: Template | null;
  readonly note: Template | null;
  readonly icon: IconId | null;
  /** Shown once the edge has been taken. */
  readonly say: Template | null;
  /** Unless it holds, the edge is not there at all. */
  readonly when: Formula;
  /** Unless each holds, the edge is shown with the reason and cannot be taken. */
  readonly needs: readonly { test: Formula; reason: Template }[];
  readonly weight: Formula;
  readonly pay: Amounts;
  readonly gain: Amounts;
  readonly set: Amounts;
  readonly take: readonly string[];
  readonly give: readonly string[];
  /** The figure of its node's scene that moves when the edge is taken. */
  readonly animate: FigureId | null;
}

export type PackNode = {
  readonly title: Template | null;
  readonly text: Template | null;
  readonly icon: IconId | null;
  /** It stays until another node names one. */
  readonly terrain: string | null;
  /** For this node alone. With none, the run's own hour is shown. */
  readonly hour: Hour | null;
  /** From left to right. Only a choice or an end has any. */
  readonly scene: readonly SceneFigure[];
  /** A field's are the one for a win, then the one for a loss. */
  readonly edges: readonly Edge[];
} & ({ kind: 'choice' | 'chance' } | { kind: 'field'; field: FieldFormulas } | { kind: 'end'; won: boolean });

export interface Graph {
  readonly start: string;
  readonly variables: ReadonlyMap<string, Variable>;
  readonly nodes: ReadonlyMap<string, PackNode>;
}

export type Values = ReadonlyMap<string, number>;

export type Obstacle =
  | { kind: 'needs'; reason: PackText }
  | { kind: 'pay'; variable: string; short: number }
  | { kind: 'take'; item: string };

export const amountsOf = (amounts: Amounts, scope: Scope): [string, number][] =>
  Array.from(amounts, ([variable, formula]) => [variable, formula.value(scope)]);

/** Why an edge cannot be taken; empty if it can. */
export function obstaclesOf(edge: Edge, scope: Scope): Obstacle[] {
  const unmet = edge.needs.filter(({ test }) => !test.value(scope));
  const unpaid = amountsOf(edge.pay, scope).filter(([variable, price]) => scope(variable) < price);
  const missing = [...new Set(edge.take)].filter(
    (item) => scope(`owned.${item}`) < edge.take.filter((other) => other === item).length,
  );
  return [
    ...unmet.map(({ reason }): Obstacle => ({ kind: 'needs', reason: fillTemplate(reason, scope) })),
    ...unpaid.map(
      ([variable, price]): Obstacle => ({ kind: 'pay', variable, short: price - scope(variable) }),
    ),
    ...missing.map((item): Obstacle => ({ kind: 'take', item })),
  ];
}

export const openEdges = (node: PackNode, scope: Scope): Edge[] =>
  node.edges.filter((edge) => edge.when.value(scope) && obstaclesOf(edge, scope).length === 0);

/** The names that decide which of a node's edges are open, also through the bounds of a variable. */
export function conditionNames({ variables }: Graph, { edges }: PackNode): string[] {
  const namesOf = (formula: Formula | null | undefined) =>
    formula ? namesIn(formula).map(({ text }) => text) : [];
  const names = new Set(
    edges.flatMap(({ when, needs, pay }) => [
      ...[when, ...needs.map(({ test }) => test), ...pay.values()].flatMap(namesOf),
      ...pay.keys(),
    ]),
  );
  for (const name of names) {
    const variable = variables.get(name);
    for (const other of [variable?.min, variable?.max].flatMap(namesOf)) names.add(other);
  }
  return [...names];
}

/** The open edge on which a number in [0, 1) falls, by weight. */
export function drawEdge(node: PackNode, scope: Scope, roll: number): Edge | undefined {
  const edges = openEdges(node, scope);
  const weights = edges.map((edge) => Math.max(0, edge.weight.value(scope)));
  let left = roll * weights.reduce((sum, weight) => sum + weight, 0);
  return edges.find((_, place) => {
    left -= weights[place] ?? 0;
    return left < 0;
  });
}

/** Every formula sees the state from before the edge, so their order does not matter. */
export function valuesAfter(edge: Edge, values: Values, scope: Scope): Values {
  const next = new Map([...values, ...amountsOf(edge.set, scope)]);
  const add = (variable: string, amount: number) =>
    next.set(variable, normaliseNumber((next.get(variable) ?? 0) + amount));
  for (const [variable, price] of amountsOf(edge.pay, scope)) add(variable, -price);
  for (const [variable, amount] of amountsOf(edge.gain, scope)) add(variable, amount);
  return next;
}

/** Each of the graph's variables and no other, within its bounds. */
export function boundedValues(graph: Graph, values: Values, scope: Scope): Values {
  return new Map(
    Array.from(graph.variables, ([id, { start, min, max }]) => {
      const value = Math.min(values.get(id) ?? start, max?.value(scope) ?? Infinity);
      return [id, Math.max(value, min?.value(scope) ?? -Infinity)];
    }),
  );
}
