import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { layoutOfIsland } from '../../../src/progress/island';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { career, logged, releasedProfile } from '../../progress/made-up-games';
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

const profileText = (data) => JSON.stringify({ format: 'iso-mines-profile', version: 1, data });
const sampleText = (name) => readFileSync(`tests/samples/${name}.json`, 'utf8');
const idsIn = async (tab) => (await tab.games.open()).games.value.map(({ id }) => id);

test('a released profile migrates whole, with figures where a replay was kept', async () => {
  const storage = new Map(
    ['profile', 'replays'].map((name) => [`iso-mines:${name}`, sampleText(`${name}-1`)]),
  );
  const tab = newBrowser({ storage }).open();
  const log = await tab.games.open();
  const { data } = JSON.parse(sampleText('profile-1'));
  expect(tab.profile()).toMatchObject(data);
  expect(log.games.value).toMatchObject(data.recent);
  expect(log.games.value[0]).toMatchObject({ hints: 1, island: { width: 9, terrain: 'summer' } });
});

test.each(['iso-mines:pending', 'iso-mines:profile', 'iso-mines:replays'])(
  'a page killed as it writes %s loses no game and doubles none',
  async (fatal) => {
    // The first write ends the game, and the second is the log's.
    for (const fatalWrite of [1, 2]) {
      const browser = newBrowser();
      const tab = browser.open();
      await tab.begin();
      await tab.games.save();
      let left = null;
      let writes = 0;
      browser.storage.set = (key, text) => {
        if (key === fatal && ++writes === fatalWrite) left = new Map(browser.storage);
        return Map.prototype.set.call(browser.storage, key, text);
      };
      await tab.session.game.value.send({ kind: 'dig', cell: tab.mines().at(-1) });
      if (fatalWrite === 2) await tab.games.save();
      const database = fatalWrite === 2 ? browser.database : undefined;
      const next = newBrowser({ storage: left ?? browser.storage, database }).open();
      const log = await next.games.open();
      expect([log.games.value.length, log.recordIds.value.size, next.profile().games]).toEqual([1, 1, 1]);
      expect(log.games.value[0].counts.flags).toBe(4);
    }
  },
);

test.each([
  ['keeps', (profile) => profile],
  ['drops', (profile) => ({ ...profile, isLogged: undefined, endedHere: undefined })],
])('a released tab that %s unknown keys loses none of its games, listed or not', async (_, rewrite) => {
  const browser = newBrowser();
  const tab = browser.open();
  await tab.play(true);
  await tab.games.save();
  const theirs = releasedProfile(career('old', 4e7, 130), rewrite(tab.profile()));
  browser.storage.set('iso-mines:profile', profileText(theirs));
  const log = await tab.games.open();
  expect(log.games.value).toHaveLength(101);
  await log.merge({ baseline: EMPTY_BASELINE, games: logged(career('other', 1, 5)), records: new Map() });
  expect(tab.profile()).toMatchObject({ games: 136, wins: theirs.wins + 3, flags: theirs.flags + 5 });
});

test('two tabs fill one log', async () => {
  const browser = newBrowser();
  const tabs = [browser.open(), browser.open()];
  const ids = [await tabs[0].play(true), await tabs[1].play(false)];
  await Promise.all(tabs.map(({ games }) => games.open()));
  for (const tab of tabs) expect([new Set(await idsIn(tab)), tab.profile().games]).toEqual([new Set(ids), 2]);
});

test('a damaged profile comes back from the log', async () => {
  const browser = newBrowser();
  const tab = browser.open();
  await tab.play(true);
  await tab.games.save();
  const { xp, achievements, records } = tab.profile();
  browser.storage.set('iso-mines:profile', '{');
  browser.storage.delete('iso-mines:game');
  const next = browser.open();
  await next.games.save();
  expect(next.profile()).toMatchObject({ games: 1, xp, records, achievements: achievements.sort() });
});

test('the saved game is not counted again when later games from elsewhere push it off the list', async () => {
  const browser = newBrowser();
  const tab = browser.open();
  await tab.play(true);
  const games = logged(career('other', 4e7, 120));
  await (await tab.games.open()).merge({ baseline: EMPTY_BASELINE, games, records: new Map() });
  expect(browser.open().profile().games).toBe(121);
});

test('without IndexedDB the log lies in localStorage, and moves over when it can', async () => {
  const { storage, open } = newBrowser({ database: null });
  const tab = open();
  const id = await tab.play(true);
  await tab.games.save();
  expect(await idsIn(open())).toEqual([id]);
  const log = await newBrowser({ storage }).open().games.open();
  expect([log.games.value[0].counts.flags, storage.has('iso-mines:log')]).toEqual([4, false]);
});

test('while the database refuses, games wait and are shown', async () => {
  const tab = newBrowser().open();
  const log = await tab.games.open();
  vi.spyOn(console, 'warn').mockReturnValue();
  const merge = vi.spyOn(log.store, 'merge').mockRejectedValue(new Error('Full'));
  const id = await tab.play(true);
  expect([await idsIn(tab), tab.games.pending.read().length]).toEqual([[id], 1]);
  merge.mockRestore();
  expect([await idsIn(tab), tab.games.pending.read().length, tab.profile().games]).toEqual([[id], 0, 1]);
});

test('a database of a later release is left alone, and the player is told', async () => {
  const browser = newBrowser();
  await new Promise((done) => browser.database.open('iso-mines', 2).addEventListener('success', done));
  vi.spyOn(console, 'warn').mockReturnValue();
  const tab = browser.open();
  const id = await tab.play(true);
  expect(await idsIn(tab)).toEqual([id]);
  expect(tab.messages.shown.value.map(({ text }) => text())).toEqual([
    expect.stringMatching(/history is from a newer/),
  ]);
});

test.each(['pending', 'log'])('the sample of %s opens', async (name) => {
  const storage = new Map([[`iso-mines:${name}`, sampleText(`${name}-1`)]]);
  const tab = newBrowser({ storage }).open();
  expect((await tab.games.open()).games.value).toMatchObject([
    { won: false },
    { won: true, island: { width: 9 } },
  ]);
  expect(tab.profile()).toMatchObject({ games: 2, wins: 1, flags: 8 });
});
