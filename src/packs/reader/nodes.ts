import { HOURS } from '../../core/hours';
import { TERRAIN_IDS } from '../../terrains';
import { constant, constantOf, type Formula } from '../formula';
import type { Edge, PackNode, Variable } from '../graph';
import { LIMITS } from '../limits';
import { OUTCOME_KEYS } from '../minefield';
import { FIGURE_IDS } from '../scene';
import { readField, type WrittenField } from './field';
import { readScene } from './scene';
import type { NameCheck, PackValue } from './value';

const ALWAYS = constant(1);
const KINDS = ['choice', 'chance', 'field', 'end'] as const;
const CHANGES = ['to', 'say', 'gain', 'set', 'give'] as const;
const CONDITIONS = ['when', 'pay', 'take'] as const;
/** An edge's keys depend on its node: a field's outcome cannot be refused, and only chance has weights. */
const EDGE_KEYS = {
  choice: ['text', 'note', 'icon', 'animate', 'needs', ...CONDITIONS, ...CHANGES],
  chance: ['weight', ...CONDITIONS, ...CHANGES],
  field: CHANGES,
} as const;
type EdgeKey = (typeof EDGE_KEYS)[keyof typeof EDGE_KEYS][number];

export function readVariable(value: PackValue, names: NameCheck): Variable {
  const fields = value.tree.pairs && value.fields(['start', 'name', 'icon', 'min', 'max', 'when']);
  return {
    start: (fields ? fields.get('start') : value)?.number() ?? 0,
    name: fields?.get('name')?.words() ?? null,
    icon: fields?.get('icon')?.icon() ?? 'star',
    min: fields?.get('min')?.formula(names) ?? null,
    max: fields?.get('max')?.formula(names) ?? null,
    when: fields?.get('when')?.formula(names) ?? ALWAYS,
  };
}

/** What the rest of the pack declares, for nodes to refer to. */
export interface Declarations {
  nodes: ReadonlyMap<string, unknown>;
  items: ReadonlyMap<string, unknown>;
  variables: ReadonlyMap<string, Variable>;
  /** What holds for every field that does not say otherwise. */
  field: WrittenField;
  names: NameCheck;
}

export function readNode(id: string, value: PackValue, declared: Declarations): PackNode {
  const { names } = declared;
  const has = (kind: (typeof KINDS)[number]) => value.tree.pairs?.some(([key]) => key.text === kind);
  const fields = value.fields([
    'title',
    'text',
    'icon',
    'terrain',
    ...(has('chance') ? [] : (['hour'] as const)),
    // A field is its own picture, and a chance is never seen.
    ...(has('field') || has('chance') ? [] : (['scene'] as const)),
    ...KINDS,
    ...(has('field') ? (['won', 'lost'] as const) : []),
  ]);
  const look = {
    title: fields.get('title')?.template(names) ?? null,
    text: fields.get('text')?.template(names) ?? null,
    icon: fields.get('icon')?.icon() ?? null,
    terrain: fields.get('terrain')?.oneOf(TERRAIN_IDS) ?? null,
    hour: fields.get('hour')?.oneOf(HOURS) ?? null,
    scene: readScene(fields.get('scene'), declared.variables, names),
  };
  const [kind = 'end', ...others] = KINDS.filter((each) => fields.get(each));
  const body = fields.get(kind);
  if (!body || others.length > 0) value.reportAtKey('node-kind');

  if (kind === 'end') return { ...look, kind, won: body?.oneOf(['won', 'lost']) === 'won', edges: [] };
  if (kind !== 'field') {
    const written = body?.list() ?? [];
    if (written.length > LIMITS.edges) body?.reportAtKey('too-many', 'edges', String(LIMITS.edges));
    return { ...look, kind, edges: written.map((edge) => readEdge(edge, id, kind, declared)) };
  }
  const field = readField(body, declared.field, names);
  const afterwards: NameCheck = (name) =>
    OUTCOME_KEYS.some((key) => name === `field.${key}`) ? null : names(name);
  const edges = [fields.need('won'), fields.need('lost')].flatMap((edge) =>
    edge ? readEdge(edge, id, kind, { ...declared, names: afterwards }) : [],
  );
  return { ...look, kind, field, edges };
}

function readEdge(
  value: PackValue,
  from: string,
  kind: keyof typeof EDGE_KEYS,
  declared: Declarations,
): Edge {
  const { names, variables } = declared;
  const fields = value.fields<EdgeKey>(EDGE_KEYS[kind]);
  const template = (key: EdgeKey) => fields.get(key)?.template(names) ?? null;
  const items = (key: EdgeKey) =>
    fields
      .get(key)
      ?.list()
      .map((item) => item.reference(declared.items, 'unknown-item')) ?? [];

  function amounts(key: EdgeKey): Map<string, Formula> {
    const written = Array.from(fields.get(key)?.named() ?? [], ([id, amount]) => {
      if (!variables.has(id)) amount.reportAtKey('unknown-variable', id);
      else if (key === 'pay' && kind === 'choice' && !variables.get(id)?.name)
        amount.reportAtKey('hidden-price', id);
      return [id, amount.formula(names)] as const;
    });
    return new Map(written);
  }

  const needs = (fields.get('needs')?.list() ?? []).flatMap((need) => {
    const parts = need.fields(['if', 'else']);
    const [test, reason] = [parts.need('if')?.formula(names), parts.need('else')?.template(names)];
    return test && reason ? [{ test, reason }] : [];
  });
  const weight = fields.get('weight')?.formula(names) ?? ALWAYS;
  if ((constantOf(weight) ?? 1) <= 0) fields.get('weight')?.reportProblem('weight');
  // A card with no words of its own shows the item that it gives.
  if (kind === 'choice' && value.tree.pairs && items('give').length === 0) fields.need('text');

  return {
    to: fields.get('to')?.reference(declared.nodes, 'unknown-node') ?? from,
    text: template('text'),
    note: template('note'),
    say: template('say'),
    icon: fields.get('icon')?.icon() ?? null,
    animate: fields.get('animate')?.oneOf(FIGURE_IDS) ?? null,
    when: fields.get('when')?.formula(names) ?? ALWAYS,
    needs,
    weight,
    pay: amounts('pay'),
    gain: amounts('gain'),
    set: amounts('set'),
    take: items('take'),
    give: items('give'),
  };
}
