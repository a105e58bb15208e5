import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { writeBackup } from '../../../src/features/settings/backup';
import { SavedGames } from '../../../src/features/solo/saves';
import { importInto } from '../../shell/log/browser';
import { openTab } from '../../support/tab';

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}-1.json`, 'utf8'));

const storageOf = (...values) =>
  new Map(values.map((json) => [json.format.replace('iso-mines-', 'iso-mines:'), JSON.stringify(json)]));
const stored = (storage, name) => JSON.parse(storage.get(`iso-mines:${name}`));
const addXp = (profile) => ({ ...profile, xp: profile.xp + 1 });

test('a profile from a later release survives play, export, import and more play', async () => {
  const later = sample('profile');
  later.data.recent[0].mode = 'zen';
  later.data.records[1].time.device = 'phone';
  later.data.garden = { roses: 3 };
  const here = openTab(storageOf(later));
  here.player.updateProfile(addXp);
  expect(here.messages.shown.value).toEqual([]);
  const file = (await writeBackup(here)).text;

  const storage = new Map();
  const there = openTab(storage);
  await importInto(there, file);
  there.player.updateProfile(addXp);
  expect(stored(storage, 'profile')).toMatchObject({ ...later, data: { ...later.data, xp: 494 } });
});

test('a setting that was changed from an unknown value does not go back to it', () => {
  const later = sample('settings');
  later.data.mode = 'zen';
  const storage = storageOf(later);
  const { settings } = openTab(storage);
  const modes = [{ music: 0 }, { mode: 'night' }, { mode: 'classic' }].map((change) => {
    settings.change(change);
    return stored(storage, 'settings').data.mode;
  });
  expect(modes).toEqual(['zen', 'night', 'classic']);
});

test('a damaged count is told of once, and a copy is kept', () => {
  const damaged = sample('profile');
  damaged.data.flags = -1;
  const storage = storageOf(damaged);
  const first = openTab(storage);
  expect(first.messages.shown.value.map(({ text }) => text())).toEqual([
    expect.stringMatching(/^Part of .* profile/),
  ]);
  const second = openTab(storage);
  expect([second.player.profile.value.xp, second.messages.shown.value]).toEqual([492, []]);
  expect(stored(storage, 'profile:damaged')).toEqual(damaged);
});

test('an unknown part of a backup is carried, sets no key, and reaches the release that knows it', async () => {
  const seat = sample('seat');
  const file = { ...sample('backup'), data: { profile: sample('profile'), seat } };
  const storage = new Map();
  const now = openTab(storage);
  await importInto(now, JSON.stringify(file));
  expect(storage.has('iso-mines:seat')).toBe(false);

  const later = openTab(storage);
  expect(JSON.parse((await writeBackup(later)).text).data.seat).toEqual(seat);
  const format = { name: 'seat', version: 1, schema: v.unknown() };
  expect(later.store.open(format, null).read()).toEqual(seat.data);
  expect(storage.has('iso-mines:unknown-parts')).toBe(false);
});

test('a saved game in an unknown mode waits among the parked games', () => {
  const [game, parked] = [sample('game'), sample('parked')];
  game.data.current.match.plan.mode = 'zen';
  const storage = storageOf(game, parked);
  for (let visits = 0; visits < 2; visits++) new SavedGames(openTab(storage)).takeSavedGame();
  expect(stored(storage, 'parked').data).toEqual([...parked.data, game.data.current]);
});

test('full storage drops an old replay before one that this release cannot read', () => {
  const replays = sample('replays');
  const [replay] = replays.data;
  replays.data = [{ ...replay, mode: 'zen' }, replay];
  const storage = storageOf(replays);
  const tab = openTab(storage, JSON.stringify(replays).length + 200);
  tab.replays.add({ ...replay, id: 'next' });
  expect(stored(storage, 'replays').data).toMatchObject([{ mode: 'zen' }, { id: 'next' }]);
});
