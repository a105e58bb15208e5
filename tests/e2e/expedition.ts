import { accessibilityFaults } from './axe';
import { expect } from './game';

const EMPTY_NEWS = { said: [], changes: [], given: [], taken: [] };

/** The game will start in a run at this node. `things` are `[item]`, or `[item, holder, slot]`, with ids from 1. */
export function storeRun(game, key, node, things = [], values = {}) {
  const state = {
    seed: 7,
    draws: 0,
    steps: 2,
    trail: [node],
    terrain: 'summer',
    values: Object.entries(values),
    things: [['player'], ...things].map(([item, holder, slot], id) => ({
      id,
      item,
      socket: slot ? { holder, slot } : null,
    })),
    news: EMPTY_NEWS,
  };
  const data = { shown: key, runs: [{ key, state, field: null }] };
  return game.store('expedition', JSON.stringify({ format: 'iso-mines-expedition', version: 1, data }));
}

export const savedRun = async (game) => (await game.data('expedition')).runs.at(-1);

/** The hidden layout of the field that is being played. */
export async function layoutOf(game) {
  const { setup, log } = (await savedRun(game)).field.record;
  const [, , mines] = log[0];
  const at = (cell) => [cell % setup.width, Math.floor(cell / setup.width)];
  const cells = Array.from({ length: setup.width * setup.height }, (_, cell) => cell);
  return { mines: mines.map(at), safe: cells.filter((cell) => !mines.includes(cell)).map(at) };
}

export const heading = (game) => game.page.locator('#story-title');

export async function expectAccessible({ page }) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
