import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { OWN_PACKS, RECORDS, SAVES } from '../../../src/features/expedition/formats';
import { readBackup, writeBackup } from '../../../src/features/settings/backup';
import { gainsOf } from '../../../src/features/settings/import/gains';
import { incomingOf } from '../../../src/features/settings/import/incoming';
import { planImport } from '../../../src/features/settings/import/plan';
import { unreadableIn } from '../../../src/features/settings/import/unreadable';
import { offerToKeepProgress } from '../../../src/features/settings/keep-progress';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { career, logged } from '../../progress/made-up-games';
import { importInto, newBrowser } from '../../shell/log/browser';

const sampleText = (name) => readFileSync(`tests/samples/${name}.json`, 'utf8');
const exported = async (tab) => (await writeBackup(tab)).text;

async function played(...results) {
  const browser = newBrowser();
  const tab = browser.open();
  for (const won of results) await tab.play(won);
  await tab.games.save();
  return { ...tab, storage: browser.storage };
}

async function gains(tab, text) {
  const [log, incoming] = [await tab.games.open(), incomingOf(readBackup(tab.store, text).value)];
  const rows = gainsOf(tab.store, log, incoming, planImport(tab.store, log, incoming, {}));
  return Object.fromEntries(rows.filter(({ added }) => added > 0).map(({ name, added }) => [name, added]));
}

test('an import adds what its review says, and a second one changes nothing', async () => {
  const [here, there] = [await played(false), await played(true, false)];
  const file = await exported(there);
  expect(await gains(here, file)).toMatchObject({ games: 2, wins: 1, records: 2, replays: 2 });
  expect(await importInto(here, file)).toBe('imported');
  expect(here.profile()).toMatchObject({ games: 3, wins: 1, flags: 12 });
  const [storage, all] = [new Map(here.storage), await exported(here)];
  expect(await gains(here, file)).toEqual({});
  await importInto(here, file);
  expect([here.storage, await exported(here)]).toEqual([storage, all]);
});

test.each([
  ['backup-1', { games: 3, wins: 2, xp: 492 }],
  ['backup-1-with-log', { games: 2, wins: 1, flags: 8 }],
])('the sample %s opens', async (name, profile) => {
  const tab = await played();
  await importInto(tab, sampleText(name));
  expect(tab.profile()).toMatchObject(profile);
  expect((await tab.games.open()).recordIds.value.size).toBe(profile.games);
});

test('campaigns and packs are shown and added, and a run under way is replaced only by choice', async () => {
  const tab = await played();
  const saves = tab.store.open(SAVES, { shown: null, runs: [] });
  for (const format of [RECORDS, OWN_PACKS]) tab.store.open(format, []);
  const parts = ['profile', 'expedition', 'expedition-records', 'packs'].map((name) => [
    name,
    JSON.parse(sampleText(`${name}-1`)),
  ]);
  const file = JSON.stringify({ format: 'iso-mines-backup', version: 1, data: Object.fromEntries(parts) });
  expect(Object.keys(await gains(tab, file))).toEqual(
    expect.arrayContaining(['expedition', 'expedition-records', 'packs']),
  );
  await importInto(tab, file);
  const theirs = saves.read().runs;
  const ours = theirs.map((run) => ({ ...run, state: { ...run.state, steps: 99 } }));
  saves.update((saved) => ({ ...saved, runs: ours }));
  await importInto(tab, file);
  expect(saves.read().runs).toEqual(ours);
  await importInto(tab, file, { inProgress: true });
  expect(saves.read().runs).toContainEqual(theirs.at(-1));
});

test('the game in progress and the settings are replaced only by choice', async () => {
  const [here, there] = [await played(), await played()];
  for (const tab of [here, there]) await tab.begin();
  there.settings.change({ holdMs: 200 });
  const stateOf = (tab) => [tab.session.game.value.match.value.id, tab.settings.current.value.holdMs];
  const [own, file] = [stateOf(here), await exported(there)];
  await importInto(here, file);
  expect(stateOf(here)).toEqual(own);
  await importInto(here, file, { settings: true, inProgress: true });
  expect(stateOf(here)).toEqual(stateOf(there));
});

test('no account leaves in a file, or comes in from one', async () => {
  const online = { nickname: 'Anna', points: 50, coins: 400, terrains: ['neon'] };
  const [here, there] = [await played(), await played(true)];
  there.player.updateProfile((profile) => ({ ...profile, online }));
  const file = JSON.parse(await exported(there));
  expect(JSON.stringify(file)).not.toMatch(/Anna/);
  file.data.profile.data.online = online;
  await importInto(here, JSON.stringify(file));
  expect([here.profile().games, here.storage.get('iso-mines:profile').includes('Anna')]).toEqual([1, false]);
});

test('with any room that is left, an import is whole or changes nothing', async () => {
  const [here, file] = [await played(true, false), sampleText('backup-1')];
  const { storage } = here;
  const size = (entries) => [...entries].flat().join('').length;
  const before = new Map(storage);
  let room = size(storage);
  storage.set = (key, text) => {
    if (size(new Map(storage).set(key, text)) > room) throw new Error('Full');
    return Map.prototype.set.call(storage, key, text);
  };
  let refusals = 0;
  for (; (await importInto(here, file)) === 'noRoom'; room += 700, refusals++) {
    expect(new Map(storage)).toEqual(before);
    expect((await here.games.open()).games.value).toHaveLength(2);
  }
  expect(refusals).toBeGreaterThan(2);
  expect([here.profile().games, JSON.parse(storage.get('iso-mines:replays')).data.length]).toEqual([5, 5]);
  expect(here.messages.shown.value).toEqual([]);
});

test('a database that fails in the middle of an import leaves all as it was', async () => {
  const here = await played(true);
  const all = await exported(here);
  vi.spyOn(console, 'warn').mockReturnValue();
  // oxlint-disable-next-line typescript/unbound-method
  const { put } = IDBObjectStore.prototype;
  const failing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key === 'baseline') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  expect(await importInto(here, sampleText('backup-1'))).toBe('noRoom');
  failing.mockRestore();
  expect(await exported(here)).toBe(all);
});

test('a browser that stores nothing imports for the visit, and says so', async () => {
  const tab = newBrowser({ database: null, room: -1 }).open();
  expect([await importInto(tab, sampleText('backup-1')), tab.profile().games]).toEqual(['unsaved', 3]);
});

test('an export that would be too large leaves out the oldest replays, then games, and keeps the totals', async () => {
  const tab = await played();
  const games = logged(career('game', 1, 150));
  const records = new Map(games.map(({ id }) => [id, { log: 'x'.repeat(1000) }]));
  await (await tab.games.open()).merge({ baseline: EMPTY_BASELINE, games, records });
  const some = await writeBackup(tab, 100_000);
  const kept = JSON.parse(some.text).data.log.data.records.map(([id]) => id);
  expect([some.text.length <= 100_000, kept[0], some.leftOut]).toEqual([
    true,
    'game-149',
    { games: 0, replays: 150 - kept.length },
  ]);
  const few = await writeBackup(tab, 50_000);
  expect([few.text.length <= 50_000, few.leftOut.games > 0]).toEqual([true, true]);
  const other = await played();
  await importInto(other, few.text);
  expect(other.profile()).toMatchObject({ games: 150, xp: tab.profile().xp });
});

test.each([
  ['nothing', () => {}, {}],
  ['a key of a later release', ({ log }) => (log.data.games[0].weather = 'fog'), {}],
  ['a time that is text', ({ log }) => (log.data.games[0].timeMs = '18'), { log: 1 }],
  ['a game with no id', ({ log }) => delete log.data.games[1].id, { log: 1 }],
  ['two games that are null', ({ log }) => log.data.games.fill(null), { log: 2 }],
  ['a move with no cell', ({ log }) => log.data.records[0][1].log[1].pop(), { log: 1 }],
  ['moves with no id', ({ log }) => log.data.records[0].shift(), { log: 1 }],
  ['a record of no level', ({ log }) => (log.data.baseline.records[0].level = 7), { log: 1 }],
  ['a replay with no date', ({ replays }) => (replays.data[0].date = null), { replays: 1 }],
  ['a negative best time', ({ profile }) => (profile.data.records[0].time.value = -1), { profile: 1 }],
  ['a parked game that is text', ({ parked }) => parked.data.push('game'), { parked: 1 }],
  ['a volume that is text', ({ settings }) => (settings.data.music = '0,8'), { settings: 1 }],
])('the review counts what it cannot read in a file with %s', async (_, spoil, counts) => {
  const file = JSON.parse(sampleText('backup-1-with-log'));
  spoil(file.data);
  const { store } = await played();
  const backup = readBackup(store, JSON.stringify(file)).value;
  expect(Object.fromEntries(unreadableIn(store, backup))).toEqual(counts);
});

test('what the releases and this one export has nothing unreadable', async () => {
  const tab = await played(true, false);
  for (const text of [sampleText('backup-1'), await exported(tab)])
    expect(unreadableIn(tab.store, readBackup(tab.store, text).value)).toEqual([]);
});

test('damaged moves are left out, so that a whole file brings them later', async () => {
  const file = JSON.parse(sampleText('backup-1-with-log'));
  const [id, whole] = structuredClone(file.data.log.data.records[0]);
  file.data.log.data.records[0][1].log = 'lost';
  const tab = await played();
  await importInto(tab, JSON.stringify(file));
  await importInto(tab, sampleText('backup-1-with-log'));
  expect(await (await tab.games.open()).recordOf(id)).toEqual(whole);
});

test('a game that only a later release reads passes through import and export', async () => {
  const file = JSON.parse(sampleText('backup-1-with-log'));
  const later = { ...file.data.log.data.games[0], id: 'later', mode: 'zen' };
  file.data.log.data.games.push(later);
  file.data.log.data.games[1].weather = 'fog';
  const tab = await played();
  await importInto(tab, JSON.stringify(file));
  const { games } = JSON.parse(await exported(tab)).data.log.data;
  expect(games).toEqual([later, ...file.data.log.data.games.slice(0, 2)]);
});

test.each([
  [true, []],
  [false, ['Export']],
])(
  'the browser is asked once to keep the storage; if it answers %s, the offers are %j',
  async (answer, offers) => {
    const persist = vi.fn(async () => answer);
    vi.stubGlobal('navigator', { storage: { persist } });
    const tab = await played();
    const view = signal({ phase: 'won' });
    const activities = { current: signal({}), isHome: false };
    const shell = { ...tab, activities, picture: { view }, screens: { opened: signal([]) } };
    const shown = () => tab.messages.shown.value.map(({ action }) => action.label());
    const first = offerToKeepProgress(shell);
    await sleep(0);
    // A replay begins on an undug field too.
    view.value = { phase: 'ready' };
    await sleep(0);
    expect(persist).not.toHaveBeenCalled();
    view.value = { phase: 'won' };
    activities.isHome = true;
    activities.current.value = {};
    await sleep(0);
    expect(persist).not.toHaveBeenCalled();
    view.value = { phase: 'ready' };
    await sleep(0);
    await offerToKeepProgress(shell);
    vi.unstubAllGlobals();
    expect([persist.mock.calls.length, shown()]).toEqual([1, offers]);
    view.value = { phase: 'playing' };
    await first;
    expect(shown()).toEqual([]);
  },
);
