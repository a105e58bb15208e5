import { expect, test, vi } from 'vitest';
import { adviceFor } from '../../../src/features/expedition/gear-advice';
import { Inventory, PLAYER } from '../../../src/packs/inventory';
import { LIMITS } from '../../../src/packs/limits';
import { playRun, RAIDER } from '../../packs/bots';
import { shipped } from '../../packs/support';

const [expedition, raid] = [shipped('expedition'), shipped('raid')];

/** `things` are `[item]`, or `[item, holder, slot]`, with ids from 1. */
function owning({ items, player }, ...things) {
  const stored = things.map(([item, holder, slot], place) => ({
    id: place + 1,
    item,
    socket: slot ? { holder, slot } : null,
  }));
  return Inventory.restore(items, player, stored);
}

const advised = (gear) =>
  adviceFor(gear.inventory ?? gear).fittings.reduce((now, fitting) => now.put(...fitting), gear);

const DETECTOR = [
  ['clicker', 0, 'hand'],
  ['bedspring', 1, 'coil'],
  ['cell', 1, 'battery'],
];

test('a weapon that is weaker while empty is offered with its part', () => {
  const inventory = owning(raid, ['slipper', 0, 'hand'], ['shocker'], ['rod']);
  expect(adviceFor(inventory).isSwap).toBe(true);
  expect(advised(inventory).value(PLAYER, 'damage')).toBe(12);
  expect(adviceFor(owning(raid, ['slipper', 0, 'hand'], ['shocker'])).fittings).toEqual([]);
});

test('empty slots are filled first, and then the strongest of each part goes in', () => {
  const inventory = owning(expedition, ...DETECTOR, ['frost'], ['copper'], ['isotope'], ['shovel']);
  expect(adviceFor(inventory)).toEqual({ fittings: [[7, { holder: PLAYER, slot: 'belt' }]], isSwap: false });
  const best = advised(advised(inventory));
  expect([best.value(PLAYER, 'scans'), best.value(PLAYER, 'area')]).toEqual([4, 6]);
  expect(adviceFor(best).fittings).toEqual([]);
});

test.each(['woodpecker', 'potato', 'clicker'])('a trade, a loss or a twin is not offered: %s', (item) => {
  expect(adviceFor(owning(expedition, ...DETECTOR, [item])).fittings).toEqual([]);
});

test('a full bag is not tried thing by thing', () => {
  const inventory = owning(expedition, ...DETECTOR, ...Array(LIMITS.items - 3).fill(['potato']));
  const put = vi.spyOn(inventory, 'put');
  expect(adviceFor(inventory).fittings).toEqual([]);
  expect(put).toHaveBeenCalledTimes(1);
});

test('a raider who only follows the advice wins as often as one who thinks', () => {
  const wins = (dress) =>
    Array.from({ length: 20 }, (_, seed) => playRun(raid, { ...RAIDER, dress }, seed).result).filter(
      (result) => result === 'won',
    ).length;
  expect(wins((run) => advised(advised(run)))).toBeGreaterThanOrEqual(wins(RAIDER.dress) - 1);
});
