// Which worn item gives a field each of its rules.
import { type Formula, namesIn } from './formula';
import { type Item, PLAYER } from './inventory';
import type { FieldKey } from './minefield';
import type { Run } from './run';

export type FieldGear = Readonly<
  Record<'detector' | 'drone' | 'armour' | 'lamp' | 'digger' | 'optics', Item | undefined>
>;

const namesOf = (formula: Formula | undefined) => (formula ? namesIn(formula).map(({ text }) => text) : []);

/** The worn items that add something to a field's formula, directly or through the player's parameters. */
function itemsBehind({ node, inventory }: Run, key: FieldKey): Item[] {
  const read = node.kind === 'field' ? namesOf(node.field.get(key)) : [];
  const names = new Set(read.flatMap((name) => /^gear\.(.*)/.exec(name)?.[1] ?? []));
  const items: Item[] = [];
  for (const name of names) {
    for (const next of namesOf(inventory.itemOf(PLAYER)?.formulas.get(name))) names.add(next);
    const thing = inventory.inside({ holder: PLAYER, slot: name.split('.')[0] ?? '' });
    const item = thing && inventory.itemOf(thing.id);
    if (item && inventory.scopeOf(PLAYER)(name) !== 0) items.push(item);
  }
  return items;
}

export function fieldGearOf(run: Run): FieldGear {
  const [lamp] = itemsBehind(run, 'sight');
  return {
    detector: itemsBehind(run, 'scans')[0],
    drone: itemsBehind(run, 'sweeps')[0],
    armour: itemsBehind(run, 'armour')[0],
    lamp,
    // A lamp may show up caches too, but it stays by its light.
    digger: itemsBehind(run, 'caches').find((item) => item !== lamp),
    optics: itemsBehind(run, 'fair')[0],
  };
}
