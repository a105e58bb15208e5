import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Inventory, PLAYER } from '../../src/packs/inventory';
import { LIMITS } from '../../src/packs/limits';
import { shipped } from './support';

const [raid, expedition] = [shipped('raid'), shipped('expedition')];

/** The items get the ids 1, 2, 3 and so on. */
const owning = (pack, ...items) =>
  items.reduce((inventory, item) => inventory.add(item), Inventory.restore(pack.items, pack.player, []));
const into = (holder, slot) => ({ holder, slot });

test('a shocker with a lightning rod deals 12', () => {
  const apart = owning(raid, 'shocker', 'rod');
  expect([apart.value(1, 'damage'), apart.value(2, 'electricity')]).toEqual([0, 2]);
  const together = apart.put(2, into(1, 'generator'));
  expect([together.value(1, 'damage'), together.value(PLAYER, 'damage')]).toEqual([12, 0]);
  expect(together.put(1, into(PLAYER, 'hand')).value(PLAYER, 'damage')).toBe(12);
});

test('a booster in a battery in a detector on a drone reaches the sapper', () => {
  const flying = owning(expedition, 'kite', 'clicker', 'cell', 'copper', 'tape')
    .put(1, into(PLAYER, 'sky'))
    .put(2, into(1, 'detector'))
    .put(3, into(2, 'battery'))
    .put(4, into(2, 'coil'));
  expect([flying.value(PLAYER, 'sweeps'), flying.value(PLAYER, 'sweep_area')]).toEqual([4, 12]);
  expect(flying.put(5, into(3, 'booster')).value(PLAYER, 'sweeps')).toBe(6);
});

test('a slot takes only its type', () => {
  const inventory = owning(raid, 'shocker', 'staples');
  expect(inventory.fitProblem(2, into(1, 'generator'))).toBe('type');
  expect(inventory.put(2, into(1, 'generator'))).toBe(inventory);
});

test('an item goes neither into itself nor into what it holds', () => {
  const inventory = owning(raid, 'hamster', 'hamster').put(2, into(1, 'generator'));
  expect([1, 2].map((holder) => inventory.fitProblem(1, into(holder, 'generator')))).toEqual([
    'itself',
    'itself',
  ]);
});

test('nesting stops at the limit, from either end', () => {
  let inventory = owning(raid, ...Array(LIMITS.nesting + 1).fill('hamster'));
  for (let id = 2; id <= LIMITS.nesting; id++) inventory = inventory.put(id, into(id - 1, 'generator'));
  const last = LIMITS.nesting + 1;
  expect(inventory.value(1, 'electricity')).toBe(LIMITS.nesting);
  expect(inventory.fitProblem(last, into(last - 1, 'generator'))).toBe('depth');
  expect(inventory.fitProblem(1, into(last, 'generator'))).toBe('depth');
});

test('a replacement takes over the parts that fit it', () => {
  const swapped = owning(raid, 'railgun', 'rod', 'staples', 'shocker')
    .put(1, into(PLAYER, 'hand'))
    .put(2, into(1, 'generator'))
    .put(3, into(1, 'magazine'))
    .put(4, into(PLAYER, 'hand'));
  expect(swapped.value(PLAYER, 'damage')).toBe(12);
  expect([swapped.bag.map(({ item }) => item), swapped.chain(3)]).toEqual([['railgun'], [3, 1]]);
});

test('a replacement with a slot for the old item takes it in', () => {
  const wrapped = owning(raid, 'shocker', 'rod', 'hamster')
    .put(2, into(1, 'generator'))
    .put(3, into(1, 'generator'));
  expect([wrapped.chain(2), wrapped.value(1, 'damage')]).toEqual([[2, 3, 1], 18]);
});

test('a spare copy is given up before a worn one, and contents are kept', () => {
  const worn = owning(raid, 'shocker', 'shocker', 'rod')
    .put(1, into(PLAYER, 'hand'))
    .put(3, into(1, 'generator'));
  expect(worn.remove('shocker').value(PLAYER, 'damage')).toBe(12);
  expect(
    worn
      .remove('shocker')
      .remove('shocker')
      .bag.map(({ item }) => item),
  ).toEqual(['rod']);
});

test('stored things that contain each other are taken apart', () => {
  const stored = [1, 2].map((id) => ({ id, item: 'hamster', socket: into(3 - id, 'generator') }));
  expect(Inventory.restore(raid.items, raid.player, stored).value(2, 'electricity')).toBe(2);
});

test('no series of moves loses a thing, fills a slot twice or breaks a limit', () => {
  const items = ['railgun', 'shocker', 'rod', 'staples', 'diesel', ...Array(8).fill('hamster')];
  const id = fc.nat(items.length);
  const move = fc.tuple(id, id, fc.constantFrom('generator', 'generator', 'magazine', 'hand', null));
  fc.assert(
    fc.property(fc.array(move, { minLength: 60, maxLength: 90 }), (moves) => {
      const { things } = moves.reduce(
        (now, [thing, holder, slot]) => now.put(thing, slot && into(holder, slot)),
        owning(raid, ...items),
      );
      expect(things.map(({ item }) => item)).toEqual(['hero', ...items]);
      // Restoring takes out whatever breaks a rule.
      expect(Inventory.restore(raid.items, raid.player, things).things).toEqual(things);
    }),
    { seed: 1, numRuns: 100 },
  );
});
