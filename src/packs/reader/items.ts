import { type Formula, namesIn } from '../formula';
import type { Catalogue, Item, ItemType } from '../inventory';
import { LIMITS } from '../limits';
import { PICTURES } from '../pictures';
import type { PackText } from '../text';
import type { NameCheck, PackValue } from './value';

type Declared = ReadonlyMap<string, PackValue>;

export const asPackText = (text: string): PackText => ({ en: text });

export function readCatalogue(declaredTypes: Declared, declaredItems: Declared): Catalogue {
  const types = new Map(Array.from(declaredTypes, ([id, value]) => [id, readType(id, value)]));
  const items = new Map<string, Item>();
  for (const [id, value] of declaredItems) items.set(id, readItem(id, value, types, declaredItems));
  return items;
}

function limited(value: PackValue | undefined, key: 'slots' | 'parameters'): [string, PackValue][] {
  const entries = [...(value?.named() ?? [])];
  if (entries.length > LIMITS[key]) value?.reportAtKey('too-many', key, String(LIMITS[key]));
  return entries.slice(0, LIMITS[key]);
}

function readType(id: string, value: PackValue): ItemType {
  const fields = value.fields(['name', 'icon', 'parameters']);
  const parameters = limited(fields.get('parameters'), 'parameters');
  return {
    id,
    name: fields.get('name')?.words() ?? asPackText(id),
    icon: fields.get('icon')?.icon() ?? 'crate',
    parameters: new Map(
      parameters.map(([key, name]) => [key, name.tree.text === '' ? asPackText(key) : name.words()]),
    ),
  };
}

/** Stands in for a type that was reported, so that one mistake is one message. */
const UNKNOWN_TYPE: ItemType = { id: '', name: asPackText(''), icon: 'crate', parameters: new Map() };

function readItem(id: string, value: PackValue, types: ReadonlyMap<string, ItemType>, items: Declared): Item {
  const fields = value.fields(['type', 'name', 'text', 'icon', 'picture', 'slots', 'parameters']);
  const type = types.get(fields.need('type')?.reference(types, 'unknown-type') ?? '') ?? UNKNOWN_TYPE;

  const slots = new Map<string, ItemType>();
  for (const [slot, wanted] of limited(fields.get('slots'), 'slots')) {
    const name = wanted.text();
    const itsType = types.has(name)
      ? undefined
      : items.get(name)?.tree.pairs?.find(([key]) => key.text === 'type');
    if (itsType) wanted.reportProblem('slot-item', name, itsType[1].text ?? '');
    else wanted.reference(types, 'unknown-type');
    if (type.parameters.has(slot)) wanted.reportAtKey('twice', slot);
    slots.set(slot, types.get(name) ?? UNKNOWN_TYPE);
  }

  const written = new Map(type === UNKNOWN_TYPE ? [] : limited(fields.get('parameters'), 'parameters'));
  const formulas = new Map<string, Formula>();
  for (const [key, formula] of written) {
    if (!type.parameters.has(key))
      formula.reportAtKey('unknown-key', key, [...type.parameters.keys()].join(', '));
    formulas.set(key, formula.formula(namesOfItem({ type, slots })));
  }
  const cycle = cycleIn(formulas);
  if (cycle) written.get(cycle[0] ?? '')?.reportProblem('cycle', cycle.join(' -> '));

  return {
    id,
    type,
    name: fields.get('name')?.words() ?? asPackText(id),
    text: fields.get('text')?.words() ?? null,
    icon: fields.get('icon')?.icon() ?? type.icon,
    picture: fields.get('picture')?.oneOf(PICTURES) ?? null,
    slots,
    formulas,
  };
}

/** What `Inventory.scopeOf` can answer for an item. */
export function namesOfItem({ type, slots }: Pick<Item, 'type' | 'slots'>): NameCheck {
  return (name) => {
    const [slot = '', parameter, ...rest] = name.split('.');
    const inner = slots.get(slot);
    if (type === UNKNOWN_TYPE || inner === UNKNOWN_TYPE || type.parameters.has(name)) return null;
    if (!inner || rest.length > 0) return ['unknown-name', name];
    return parameter === undefined || inner.parameters.has(parameter) ? null : ['slot-type', name, inner.id];
  };
}

/** Formulas look only at their own item and inward, so a cycle can lie only within one item. */
function cycleIn(formulas: ReadonlyMap<string, Formula>): string[] | null {
  const cleared = new Set<string>();
  function visit(name: string, path: string[]): string[] | null {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    const formula = formulas.get(name);
    if (!formula || cleared.has(name)) return null;
    for (const { text } of namesIn(formula)) {
      const cycle = visit(text, [...path, name]);
      if (cycle) return cycle;
    }
    cleared.add(name);
    return null;
  }
  return [...formulas.keys()].map((name) => visit(name, [])).find(Boolean) ?? null;
}
