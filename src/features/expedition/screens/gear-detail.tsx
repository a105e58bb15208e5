import { namesIn } from '../../../packs/formula';
import { type Inventory, type ItemSocket, PLAYER } from '../../../packs/inventory';
import { Icon } from '../../../ui/icons';
import { words } from '../../../ui/words';
import { ItemPicture } from '../pictures/item-picture';
import { FormulaWithValues, labelIn } from './formula';
import { packNumber, packText } from './pack-text';

function Change({ from, to }: { from: number; to: number }) {
  if (from === to) return <b>{packNumber(to)}</b>;
  return (
    <span class="change">
      {packNumber(from)} <Icon name="right" />
      <span class="visually-hidden">{words.value.expedition.becomes}</span>{' '}
      <b class="accent">{packNumber(to)}</b>
    </span>
  );
}

type Line = [thing: number, parameter: string];

/** What a move touches, from the inside out. The player's number is left out where it only repeats an item's. */
function linesOf(before: Inventory, after: Inventory, id: number, target: ItemSocket): Line[] {
  const lines: Line[] = [];
  const wording = ([thing, key]: Line) =>
    [labelIn(after.itemOf(thing), key), before.value(thing, key), after.value(thing, key)].join();
  for (const thing of new Set([id, ...after.chain(target.holder), ...before.chain(id)])) {
    for (const [key, formula] of after.itemOf(thing)?.formulas ?? []) {
      const value = after.value(thing, key);
      const readsSlot = namesIn(formula).some(({ text }) => text.split('.')[0] === target.slot);
      const isOwn = thing === id && (value !== 0 || namesIn(formula).length > 0);
      const isHolders = thing === target.holder && thing !== PLAYER && readsSlot && formula.tokens.length > 1;
      const isRepeat = thing === PLAYER && lines.some((line) => wording(line) === wording([thing, key]));
      if ((before.value(thing, key) !== value || isOwn || isHolders) && !isRepeat) lines.push([thing, key]);
    }
  }
  return lines;
}

interface DetailProps {
  inventory: Inventory;
  id: number;
  /** Where it would go. */
  target: ItemSocket | null;
}

/** A thing's numbers with their formulas; with a target, those that the move would give. */
export function GearDetail({ inventory, id, target }: DetailProps) {
  const text = words.value.expedition;
  const item = inventory.itemOf(id);
  const after = target ? inventory.put(id, target) : inventory;
  const replaced = target && inventory.inside(target);
  const lines = target
    ? linesOf(inventory, after, id, target)
    : Array.from(item?.formulas.keys() ?? [], (key): Line => [id, key]);
  return (
    <>
      {item?.picture && <ItemPicture name={item.picture} />}
      <b>{packText(item?.name)}</b>
      {lines.map(([thing, parameter]) => {
        const holder = after.itemOf(thing);
        const formula = holder?.formulas.get(parameter);
        return (
          <p class="line">
            <span>
              {thing !== id && <small>{packText(holder?.name)}: </small>}
              {labelIn(holder, parameter)}{' '}
              <Change from={inventory.value(thing, parameter)} to={after.value(thing, parameter)} />
            </span>
            {formula && namesIn(formula).length > 0 && (
              <span>
                ={' '}
                <FormulaWithValues
                  formula={formula}
                  scope={after.scopeOf(thing)}
                  label={(name) => labelIn(holder, name)}
                />
              </span>
            )}
          </p>
        );
      })}
      {replaced && !after.thing(replaced.id)?.socket && (
        <small>{text.replaces(packText(inventory.itemOf(replaced.id)?.name))}</small>
      )}
      {!inventory.thing(id)?.socket && inventory.placesFor(id).length === 0 && <small>{text.noSlot}</small>}
      {item?.text && <small>{packText(item.text)}</small>}
    </>
  );
}
