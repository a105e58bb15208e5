import { type Inventory, type ItemSocket, PLAYER } from '../../packs/inventory';

type Fittings = [thing: number, socket: ItemSocket][];

/** A swap's trial costs the square of what is owned, and a pack may give 200 items. */
const mostTries = ({ things }: Inventory) => 80_000 / things.length ** 2;

/** The moves that fill empty slots of what is worn from the bag, the slots that they bring included. */
function fittingsOf(inventory: Inventory): Fittings {
  // Newest first: what was just bought should win a slot from what the run began with.
  for (const { id } of [...inventory.bag].reverse()) {
    const [best] = inventory.placesFor(id);
    if (best && !inventory.inside(best) && inventory.chain(best.holder).includes(PLAYER))
      return [[id, best], ...fittingsOf(inventory.put(id, best))];
  }
  return [];
}

const fitted = (inventory: Inventory, fittings: Fittings) =>
  fittings.reduce((now, fitting) => now.put(...fitting), inventory);

/** Some of the player's numbers rise and none falls. A trade of one for another is the player's to make. */
function isStronger(next: Inventory, now: Inventory): boolean {
  const keys = [...(now.itemOf(PLAYER)?.formulas.keys() ?? [])];
  const rises = keys.map((key) => next.value(PLAYER, key) - now.value(PLAYER, key));
  return rises.some((by) => by > 0) && rises.every((by) => by >= 0);
}

/** The moves that swap worn things for stronger ones from the bag, each with the parts that it needs. */
function upgradesOf(inventory: Inventory, tries = mostTries(inventory)): Fittings {
  for (const { id } of [...inventory.bag].reverse()) {
    for (const socket of inventory.placesFor(id)) {
      if (!inventory.chain(socket.holder).includes(PLAYER)) break;
      if (tries-- < 1) return [];
      const swapped = inventory.put(id, socket);
      const parts = fittingsOf(swapped);
      const next = fitted(swapped, parts);
      if (isStronger(next, inventory)) return [[id, socket], ...parts, ...upgradesOf(next, tries)];
    }
  }
  return [];
}

/** What one press would do for the gear. Swaps come only once nothing is left to fill. */
export function adviceFor(inventory: Inventory): { fittings: Fittings; isSwap: boolean } {
  const fittings = fittingsOf(inventory);
  return fittings.length > 0
    ? { fittings, isSwap: false }
    : { fittings: upgradesOf(inventory), isSwap: true };
}
