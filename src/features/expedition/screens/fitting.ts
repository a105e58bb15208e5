import { type Inventory, type ItemSocket, PLAYER } from '../../../packs/inventory';

/** The moves that fill empty slots of what is worn from the bag, the slots that they bring included. */
export function fittingsOf(inventory: Inventory): [thing: number, socket: ItemSocket][] {
  // Newest first: what was just bought should win a slot from what the run began with.
  for (const { id } of [...inventory.bag].reverse()) {
    const [best] = inventory.placesFor(id);
    if (best && !inventory.inside(best) && inventory.chain(best.holder).includes(PLAYER))
      return [[id, best], ...fittingsOf(inventory.put(id, best))];
  }
  return [];
}
