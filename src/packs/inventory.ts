// The half of the engine that knows items. It knows nothing of the graph.
import type { Formula, Scope } from './formula';
import type { IconId } from './icons';
import { LIMITS } from './limits';
import type { PictureId } from './pictures';
import type { PackText } from './text';

export interface ItemType {
  readonly id: string;
  readonly name: PackText;
  readonly icon: IconId;
  /** Each parameter's name. */
  readonly parameters: ReadonlyMap<string, PackText>;
}

export interface Item {
  readonly id: string;
  readonly type: ItemType;
  readonly name: PackText;
  readonly text: PackText | null;
  readonly icon: IconId;
  /** It is shown in place of the icon. */
  readonly picture: PictureId | null;
  readonly slots: ReadonlyMap<string, ItemType>;
  /** A parameter of the type that has none is 0. */
  readonly formulas: ReadonlyMap<string, Formula>;
}

export type Catalogue = ReadonlyMap<string, Item>;

export interface ItemSocket {
  readonly holder: number;
  readonly slot: string;
}

/** One copy of an item. Stored runs call these `things`. */
export interface OwnedItem {
  readonly id: number;
  readonly item: string;
  /** Null in the bag. */
  readonly socket: ItemSocket | null;
}

/** The thing that stands for the player: what is in its slots is worn. */
export const PLAYER = 0;

export const isSameSocket = (a: ItemSocket | null, b: ItemSocket | null): boolean =>
  a?.holder === b?.holder && a?.slot === b?.slot;

export type FitProblem = 'type' | 'itself' | 'depth';

/** All that the player owns. Every change returns a new inventory. */
export class Inventory {
  private readonly values = new Map<string, number>();

  constructor(
    readonly catalogue: Catalogue,
    readonly things: readonly OwnedItem[],
  ) {}

  /** From stored things, which may be of another catalogue: what no longer fits goes to the bag. */
  static restore(catalogue: Catalogue, player: string, stored: readonly OwnedItem[]): Inventory {
    const known = stored.filter(({ id, item }, place) => {
      return id !== PLAYER && catalogue.has(item) && stored.findIndex((other) => other.id === id) === place;
    });
    const loose = [{ id: PLAYER, item: player }, ...known].map((thing) => ({ ...thing, socket: null }));
    let inventory = new Inventory(catalogue, loose);
    for (const { id, socket } of known) {
      if (socket && !inventory.inside(socket) && !inventory.fitProblem(id, socket))
        inventory = inventory.move(id, socket);
    }
    return inventory;
  }

  get bag(): OwnedItem[] {
    return this.things.filter(({ id, socket }) => id !== PLAYER && !socket);
  }

  thing(id: number): OwnedItem | undefined {
    return this.things.find((thing) => thing.id === id);
  }

  itemOf(id: number): Item | undefined {
    return this.catalogue.get(this.thing(id)?.item ?? '');
  }

  inside(socket: ItemSocket): OwnedItem | undefined {
    return this.things.find((thing) => isSameSocket(thing.socket, socket));
  }

  socketsOf(holder: number): ItemSocket[] {
    return Array.from(this.itemOf(holder)?.slots.keys() ?? [], (slot) => ({ holder, slot }));
  }

  /** A thing, its holder, that one's holder, and so on outward. */
  chain(id: number): number[] {
    const socket = this.thing(id)?.socket;
    return socket ? [id, ...this.chain(socket.holder)] : [id];
  }

  count(item: string): number {
    return this.things.filter((thing) => thing.id !== PLAYER && thing.item === item).length;
  }

  value(id: number, parameter: string): number {
    const key = `${id}.${parameter}`;
    const value =
      this.values.get(key) ?? this.itemOf(id)?.formulas.get(parameter)?.value(this.scopeOf(id)) ?? 0;
    this.values.set(key, value);
    return value;
  }

  /** A thing's own parameters; `slot`, 1 if it is filled; and `slot.parameter`, 0 if it is not. */
  scopeOf(holder: number): Scope {
    return (name) => {
      const [slot = '', parameter] = name.split('.');
      if (!this.itemOf(holder)?.slots.has(slot)) return this.value(holder, name);
      const inner = this.inside({ holder, slot });
      if (!inner) return 0;
      return parameter === undefined ? 1 : this.value(inner.id, parameter);
    };
  }

  add(item: string): Inventory {
    if (this.things.length > LIMITS.items) return this;
    const id = Math.max(...this.things.map((thing) => thing.id)) + 1;
    return new Inventory(this.catalogue, [...this.things, { id, item, socket: null }]);
  }

  /** Gives up one copy, one that is not worn if there is one. What was inside goes to the bag. */
  remove(item: string): Inventory {
    const copies = this.things.filter((thing) => thing.id !== PLAYER && thing.item === item);
    const gone = copies.find(({ id }) => !this.chain(id).includes(PLAYER)) ?? copies[0];
    if (!gone) return this;
    const kept = this.things.filter((thing) => thing !== gone);
    return new Inventory(
      this.catalogue,
      kept.map((thing) => (thing.socket?.holder === gone.id ? { ...thing, socket: null } : thing)),
    );
  }

  /** Why a thing cannot go in a socket, if it cannot. */
  fitProblem(id: number, socket: ItemSocket): FitProblem | null {
    const type = this.itemOf(id)?.type;
    if (!type || id === PLAYER || this.itemOf(socket.holder)?.slots.get(socket.slot) !== type) return 'type';
    const holders = this.chain(socket.holder);
    if (holders.includes(id)) return 'itself';
    return holders.length + this.height(id) > LIMITS.nesting ? 'depth' : null;
  }

  /** The sockets that a thing could move to: worn before spare, and empty before filled. */
  placesFor(id: number): ItemSocket[] {
    const now = this.thing(id)?.socket ?? null;
    const rank = (socket: ItemSocket) =>
      (this.chain(socket.holder).includes(PLAYER) ? 0 : 2) + (this.inside(socket) ? 1 : 0);
    return this.things
      .flatMap((thing) => this.socketsOf(thing.id))
      .filter((socket) => !isSameSocket(socket, now) && !this.fitProblem(id, socket))
      .sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Moves a thing to a socket, or with null to the bag. One that it replaces goes inside it if it fits
   * there; otherwise to the bag, handing over the parts that the newcomer has empty slots for.
   */
  put(id: number, socket: ItemSocket | null): Inventory {
    if (!socket) return this.move(id, null);
    const old = this.inside(socket);
    if (old?.id === id || this.fitProblem(id, socket)) return this;
    return old ? handOverParts(this.move(old.id, null).move(id, socket), old.id, id) : this.move(id, socket);
  }

  private move(id: number, socket: ItemSocket | null): Inventory {
    return new Inventory(
      this.catalogue,
      this.things.map((thing) => (thing.id === id ? { ...thing, socket } : thing)),
    );
  }

  private height(id: number): number {
    const parts = this.things.filter(({ socket }) => socket?.holder === id);
    return 1 + Math.max(0, ...parts.map((part) => this.height(part.id)));
  }
}

function handOverParts(swapped: Inventory, old: number, replacement: number): Inventory {
  function stow(inventory: Inventory, id: number): Inventory {
    const socket = inventory
      .socketsOf(replacement)
      .find((free) => !inventory.inside(free) && !inventory.fitProblem(id, free));
    return socket ? inventory.put(id, socket) : inventory;
  }
  const wrapped = stow(swapped, old);
  const parts = swapped.things.filter(({ socket }) => socket?.holder === old).map(({ id }) => id);
  return wrapped === swapped ? parts.reduce(stow, swapped) : wrapped;
}
