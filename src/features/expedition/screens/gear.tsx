import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  type Inventory,
  type ItemSocket,
  type ItemType,
  isSameSocket,
  PLAYER,
} from '../../../packs/inventory';
import { Button } from '../../../ui/buttons';
import { hasKeyFocus } from '../../../ui/device';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { adviceFor } from '../gear-advice';
import { watchDrag } from './drag';
import { GearDetail } from './gear-detail';
import { IconTile } from './icons';
import { packNumber, packText, tintOf } from './pack-text';

interface GearProps {
  inventory: Inventory;
  onPut: (thing: number, socket: ItemSocket | null) => void;
}

/** The selected item, and the slot that it is previewed in. */
interface PickedItem {
  id: number;
  target: ItemSocket | null;
}

function socketAt(element: Element | null): ItemSocket | null {
  const { holder, slot } = element?.closest<HTMLElement>('[data-slot]')?.dataset ?? {};
  return slot === undefined ? null : { holder: Number(holder), slot };
}

/** What is worn and what is in the bag. A single move is always shown, with its numbers, before it is made. */
export function GearScreen({ inventory, onPut }: GearProps) {
  const text = words.value.expedition;
  const [held, setPick] = useState<PickedItem | null>(null);
  const [wanted, setWanted] = useState<ItemType | null>(null);
  const root = useRef<HTMLDivElement>(null);
  /** The card that the focus goes to after the next drawing, since cards move. */
  const toFocus = useRef<string | null>(null);
  const pick = held && inventory.thing(held.id) ? held : null;
  const places = pick ? inventory.placesFor(pick.id) : [];
  const fits = (socket: ItemSocket | null) => places.some((place) => isSameSocket(place, socket));

  useLayoutEffect(() => {
    if (toFocus.current) root.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = null;
  });

  function take(id: number, target: ItemSocket | null): void {
    setWanted(null);
    setPick({ id, target });
  }

  function put(id: number, socket: ItemSocket | null): void {
    setPick(null);
    toFocus.current = `[data-thing="${id}"]`;
    onPut(id, socket);
  }

  /** A slot takes the thing only once it has been tried there: by hover, by focus or by a first tap. */
  function activate(id: number | undefined, socket: ItemSocket | null, isKey: boolean): void {
    if (pick && socket && fits(socket)) {
      if (isSameSocket(pick.target, socket)) put(pick.id, socket);
      else take(pick.id, socket);
    } else if (id === undefined) {
      const spare = inventory.bag.find((thing) => socket && !inventory.fitProblem(thing.id, socket));
      if (spare) return take(spare.id, socket);
      setPick(null);
      setWanted((socket && inventory.itemOf(socket.holder)?.slots.get(socket.slot)) ?? null);
    } else if (id === pick?.id) setPick(null);
    else {
      take(id, socket ? null : (inventory.placesFor(id)[0] ?? null));
      if (isKey) toFocus.current = '.tried';
    }
  }

  function drag(press: PointerEvent, id: number): void {
    const targetAt = (element: Element | null) =>
      inventory.placesFor(id).find((place) => isSameSocket(place, socketAt(element))) ?? null;
    watchDrag(press, {
      onStart: () => take(id, null),
      onOver: (element) => take(id, targetAt(element)),
      onDrop(element) {
        const target = targetAt(element);
        if (target || (element?.closest('.bag') && inventory.thing(id)?.socket)) put(id, target);
      },
    });
  }

  function card(id: number | undefined, socket: ItemSocket | null) {
    const item = id === undefined ? undefined : inventory.itemOf(id);
    const type = item?.type ?? (socket && inventory.itemOf(socket.holder)?.slots.get(socket.slot));
    if (!type) return null;
    const isOpen = fits(socket);
    const tryHere = () => pick && isOpen && take(pick.id, socket);
    const states = [
      !item && 'vacant',
      isOpen && 'fits',
      isOpen && isSameSocket(pick?.target ?? null, socket) && 'tried',
    ];
    return (
      <li key={socket ? `${socket.holder}.${socket.slot}` : id}>
        <button
          type="button"
          class={`thing ${states.filter(Boolean).join(' ')}`}
          aria-pressed={item ? id === pick?.id : undefined}
          data-thing={id}
          data-holder={socket?.holder}
          data-slot={socket?.slot}
          onClick={({ detail }) => activate(id, socket, detail === 0)}
          onPointerDown={(press) => id !== undefined && drag(press, id)}
          onPointerEnter={({ pointerType, buttons }) => pointerType === 'mouse' && buttons === 0 && tryHere()}
          onFocus={({ currentTarget }) => hasKeyFocus(currentTarget) && tryHere()}
        >
          <IconTile
            name={(item ?? type).icon}
            picture={item?.picture}
            tint={tintOf(type, inventory.catalogue)}
          />
          <span class="lines">
            <b>{packText((item ?? type).name)}</b>
            <small>{id === undefined ? text.emptySlot : summaryOf(inventory, id)}</small>
          </span>
        </button>
        {id !== undefined && item?.slots.size !== 0 && slots(id)}
      </li>
    );
  }

  const slots = (holder: number) => (
    <ul class="things">
      {inventory.socketsOf(holder).map((socket) => card(inventory.inside(socket)?.id, socket))}
    </ul>
  );

  const target = pick?.target ?? null;
  const { fittings, isSwap } = useMemo(() => adviceFor(inventory), [inventory]);
  const footer = (
    <>
      <div class="detail" role="status" tabIndex={0}>
        {pick ? (
          <GearDetail inventory={inventory} {...pick} />
        ) : (
          <small>{wanted ? text.nothingFor(packText(wanted.name)) : text.gearHelp}</small>
        )}
      </div>
      <div class="actions">
        {!pick && fittings.length > 0 && (
          <Button autofocus kind="primary" onClick={() => fittings.forEach((fitting) => put(...fitting))}>
            {isSwap ? text.swap : text.fitAll(fittings.length)}
          </Button>
        )}
        {pick && inventory.thing(pick.id)?.socket && (
          <Button onClick={() => put(pick.id, null)}>{text.takeOut}</Button>
        )}
        {pick && target && (
          <Button kind="primary" onClick={() => put(pick.id, target)}>
            {target.holder === PLAYER ? text.wear : text.fit(packText(inventory.itemOf(target.holder)?.name))}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Screen title={text.gear} kind="gear" footer={footer}>
      <Totals inventory={inventory} />
      <div class="gear-columns" ref={root} onKeyDown={moveFocus}>
        <div>
          <h3>{text.worn}</h3>
          {slots(PLAYER)}
        </div>
        <div class="bag">
          <h3>{text.bag}</h3>
          {inventory.bag.length === 0 ? (
            <p class="note">{text.emptyBag}</p>
          ) : (
            <ul class="things">{inventory.bag.map(({ id }) => card(id, null))}</ul>
          )}
        </div>
      </div>
    </Screen>
  );
}

/** Up and down go through the cards; left and right cross to the other column. */
function moveFocus(event: KeyboardEvent): void {
  const root = event.currentTarget as HTMLElement;
  const cards = [...root.querySelectorAll<HTMLElement>('.thing')];
  const now = cards.indexOf(event.target as HTMLElement);
  const firstInBag = cards.findIndex((card) => card.closest('.bag'));
  const next = { ArrowDown: now + 1, ArrowUp: now - 1, ArrowLeft: 0, ArrowRight: firstInBag }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  cards[next]?.focus();
}

function summaryOf(inventory: Inventory, id: number): string {
  const type = inventory.itemOf(id)?.type;
  const numbers = [...(type?.parameters ?? [])].filter(([key]) => inventory.value(id, key) !== 0);
  return (
    numbers
      .map(([key, name]) => `${packText(name)}\u00a0${packNumber(inventory.value(id, key))}`)
      .join(' · ') || packText(type?.name)
  );
}

/** The player's own numbers. They wait for the move, or the cards under the pointer would jump. */
function Totals({ inventory }: { inventory: Inventory }) {
  return (
    <p class="tags">
      {Array.from(inventory.itemOf(PLAYER)?.type.parameters ?? [], ([key, name]) => {
        const value = inventory.value(PLAYER, key);
        return (
          value !== 0 && (
            <span class="tag">
              {packText(name)} <b>{packNumber(value)}</b>
            </span>
          )
        );
      })}
    </p>
  );
}
