import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { islandsOf } from '../../../src/features/profile/album/island';
import { IslandPictures } from '../../../src/features/profile/album/pictures';
import { packMines } from '../../../src/progress/logged-game';
import { board } from '../../support/boards';
import { hosted } from '../../support/hosted';
import { islandGame, loggedGame } from '../../support/logged-games';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an island has the tiles that its game ended on, and its scene', async () => {
  const layout = board('*...*', '.....', '...*.');
  const game = hosted(layout);
  await game.clear();
  const island = {
    ...layout,
    mines: packMines(layout.mines),
    terrain: 'from-the-future',
    scenery: 7,
    hour: 'dusk',
  };
  const [shown, ...rest] = islandsOf([loggedGame(1, { island }), loggedGame(2)]);
  expect(rest).toEqual([]);
  expect(shown.view()).toMatchObject({ phase: 'won', tiles: game.host.view.tiles });
  expect(shown.scene).toEqual({ terrain: 'summer', seed: 7, hour: 'dusk' });
});

/** Pictures from a stage that takes 100 ms for each, and fails at seed 13. */
function slowPictures() {
  const seen = { seeds: [], most: 0 };
  let drawing = 0;
  async function drawIsland({ seed }) {
    seen.seeds.push(seed);
    seen.most = Math.max(seen.most, ++drawing);
    await new Promise((resolve) => setTimeout(resolve, 100));
    drawing--;
    return seed === 13 ? null : { toDataURL: () => `picture ${seed}` };
  }
  return { seen, pictures: new IslandPictures(signal({ drawIsland })) };
}
const islandIn = (terrain, seed) => islandsOf([islandGame(seed, 'beginner', terrain)])[0];

test('pictures are drawn one at a time, a terrain at a time, past a failure, and not once scrolled away', async () => {
  const { seen, pictures } = slowPictures();
  const shown = [];
  const ask = (...island) => pictures.ask(islandIn(...island), (address) => shown.push(address));
  ask('neon', 9)();
  ask('mars', 1);
  ask('winter', 2);
  ask('mars', 13);
  await vi.advanceTimersByTimeAsync(170);
  ask('mars', 3);
  await vi.runAllTimersAsync();
  expect(seen).toEqual({ seeds: [1, 13, 3, 2], most: 1 });
  expect(shown).toEqual(['picture 1', 'picture 3', 'picture 2']);
});

test('only the latest pictures stay in memory', async () => {
  const { pictures } = slowPictures();
  const islands = Array.from({ length: 130 }, (_, seed) => islandIn('mars', 20 + seed));
  for (const island of islands) pictures.ask(island, () => {});
  await vi.runAllTimersAsync();
  expect(islands.filter((island) => pictures.find(island))).toEqual(islands.slice(10));
});
