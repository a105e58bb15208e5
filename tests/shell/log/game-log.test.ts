import { expect, test } from 'vitest';
import { layoutOfIsland } from '../../../src/progress/island';
import { newBrowser } from './browser';

test('a game enters the log with its figures, its island and its record', async () => {
  const browser = newBrowser();
  const tab = browser.open();
  const lost = await tab.play(false);
  const won = await tab.play(true);
  await tab.games.save();
  browser.storage.delete('iso-mines:replays');
  const log = await browser.open().games.open();
  const byId = Object.fromEntries(log.games.value.map((game) => [game.id, game]));
  expect(byId[lost]).toMatchObject({ won: false, clicks: 6, hints: 0, counts: { flags: 4, lastFlagRun: 4 } });
  expect(layoutOfIsland(byId[won].island).mines).toEqual([...tab.mines()].sort((a, b) => a - b));
  expect((await log.recordOf(lost)).log).toHaveLength(7);
  expect(log.recordIds.value).toEqual(new Set([lost, won]));
  expect(tab.games.pending.read()).toEqual([]);
});

test('what a review finds is added to its game', async () => {
  const browser = newBrowser();
  const tab = browser.open();
  const id = await tab.play(false);
  const log = await tab.games.open();
  await log.addPatterns(id, ['1-2-1']);
  await log.addPatterns(id, ['1-1']);
  expect((await browser.open().games.open()).games.value).toMatchObject([{ patterns: ['1-1', '1-2-1'] }]);
});
