import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}-1.json`, 'utf8'));

afterEach(() => vi.unstubAllGlobals());

/** Starts the storage modules afresh, as a page load does, on a localStorage with this much room. */
async function visit(storage, room = Infinity) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    removeItem: (key) => storage.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('Full');
      storage.set(key, text);
    },
  });
  return {
    ...(await import('../../src/features/settings/backup')),
    ...(await import('../../src/shell/storage/stored-value')),
    ...(await import('../../src/shell/messages')),
    ...(await import('../../src/shell/settings')),
    ...(await import('../../src/shell/player')),
    ...(await import('../../src/shell/storage/replays')),
  };
}

vi.mock('../../src/shell/reward-toasts', () => ({ celebrate() {} }));

const storageOf = (...values) =>
  new Map(values.map((json) => [json.format.replace('iso-mines-', 'iso-mines:'), JSON.stringify(json)]));
const stored = (storage, name) => JSON.parse(storage.get(`iso-mines:${name}`));
const addXp = (profile) => ({ ...profile, xp: profile.xp + 1 });

test('a profile from a later release survives play, export, import and more play', async () => {
  const later = sample('profile');
  later.data.recent[0].mode = 'zen';
  later.data.records[1].time.device = 'phone';
  later.data.garden = { roses: 3 };
  const here = await visit(storageOf(later));
  here.advance(addXp);
  expect(here.messages.value).toEqual([]);
  const file = here.writeBackup();

  const storage = new Map();
  const there = await visit(storage);
  there.importBackup(there.readBackup(file).value);
  there.advance(addXp);
  expect(stored(storage, 'profile')).toEqual({ ...later, data: { ...later.data, xp: 494 } });
  there.undoImport();
  expect(storage.get('iso-mines:profile')).not.toMatch(/zen|garden/);
});

test('a setting that was changed from an unknown value does not go back to it', async () => {
  const later = sample('settings');
  later.data.mode = 'zen';
  const storage = storageOf(later);
  const { changeSettings } = await visit(storage);
  const modes = [{ music: 0 }, { mode: 'night' }, { mode: 'classic' }].map((change) => {
    changeSettings(change);
    return stored(storage, 'settings').data.mode;
  });
  expect(modes).toEqual(['zen', 'night', 'classic']);
});

test('a damaged count is told of once, and a copy is kept', async () => {
  const damaged = sample('profile');
  damaged.data.flags = -1;
  const storage = storageOf(damaged);
  const first = await visit(storage);
  expect(first.messages.value.map(({ text }) => text())).toEqual([
    expect.stringMatching(/^Part of .* profile/),
  ]);
  const second = await visit(storage);
  expect([second.profile.value.xp, second.messages.value]).toEqual([492, []]);
  expect(stored(storage, 'profile:damaged')).toEqual(damaged);
});

test('an unknown part of a backup is carried, sets no key, and reaches the release that knows it', async () => {
  const seat = sample('seat');
  const file = { ...sample('backup'), data: { profile: sample('profile'), seat } };
  const storage = new Map();
  const now = await visit(storage);
  now.importBackup(now.readBackup(JSON.stringify(file)).value);
  expect(storage.has('iso-mines:seat')).toBe(false);

  const later = await visit(storage);
  expect(JSON.parse(later.writeBackup()).data.seat).toEqual(seat);
  const format = { name: 'seat', version: 1, schema: v.unknown() };
  expect(later.backUp(new later.StoredValue(format, null)).read()).toEqual(seat.data);
  expect(storage.has('iso-mines:unknown-parts')).toBe(false);
});

test('a saved game in an unknown mode waits among the parked games', async () => {
  const [game, parked] = [sample('game'), sample('parked')];
  game.data.current.match.plan.mode = 'zen';
  const storage = storageOf(game, parked);
  for (let visits = 0; visits < 2; visits++) {
    await visit(storage);
    await import('../../src/features/solo/saves');
  }
  expect(stored(storage, 'parked').data).toEqual([...parked.data, game.data.current]);
});

test('full storage drops an old replay before one that this release cannot read', async () => {
  const replays = sample('replays');
  const [replay] = replays.data;
  replays.data = [{ ...replay, mode: 'zen' }, replay];
  const storage = storageOf(replays);
  const { keepReplay } = await visit(storage, JSON.stringify(replays).length + 200);
  keepReplay({ ...replay, id: 'next' });
  expect(stored(storage, 'replays').data).toMatchObject([{ mode: 'zen' }, { id: 'next' }]);
});
