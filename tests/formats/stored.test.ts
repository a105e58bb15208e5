import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OWN_PACKS, RECORDS, SAVES } from '../../src/features/expedition/formats';
import { isObject } from '../../src/formats/json';
import { REPLAY_LIST } from '../../src/formats/replay-list';
import { PARKED_GAMES, SAVED_GAME } from '../../src/formats/saved-game';
import { SETTINGS } from '../../src/formats/settings';
import { fromEnvelope, toEnvelope } from '../../src/formats/stored';
import { PROFILE } from '../../src/shell/storage/profile-format';

const sample = ({ name }) => JSON.parse(readFileSync(`tests/samples/${name}-1.json`, 'utf8'));
const at = (json, path) => path.reduce((inner, key) => inner[key], json);
const rewrite = (format, json, change) => {
  const reading = fromEnvelope(format, json).value;
  return JSON.parse(JSON.stringify(toEnvelope(format, change(reading.value), reading)));
};

/** Gives every object an unknown key. */
function withUnknownKeys(json) {
  if (Array.isArray(json)) return json.map(withUnknownKeys);
  if (!isObject(json)) return json;
  const entries = Object.entries(json).map(([key, inner]) => [key, withUnknownKeys(inner)]);
  return { ...Object.fromEntries(entries), later: [1] };
}

const changeFirst = (change) => (list) => [{ ...list[0], ...change }, ...list.slice(1)];

/** A change to each format, and the path in `data` that it sets to 77. */
describe.each([
  [
    PROFILE,
    (profile) => ({ ...profile, recent: changeFirst({ xp: 77 })(profile.recent) }),
    ['recent', 0, 'xp'],
  ],
  [SETTINGS, (settings) => ({ ...settings, holdMs: 77 }), ['holdMs']],
  [SAVED_GAME, (saved) => ({ ...saved, current: { ...saved.current, timeMs: 77 } }), ['current', 'timeMs']],
  [PARKED_GAMES, changeFirst({ timeMs: 77 }), [0, 'timeMs']],
  [REPLAY_LIST, changeFirst({ date: 77 }), [0, 'date']],
  [RECORDS, changeFirst({ runs: 77 }), [0, 'runs']],
  [
    SAVES,
    (saves) => ({
      ...saves,
      runs: changeFirst({ field: { ...saves.runs[0].field, timeMs: 77 } })(saves.runs),
    }),
    ['runs', 0, 'field', 'timeMs'],
  ],
  [OWN_PACKS, changeFirst({ added: 77 }), [0, 'added']],
])('$0.name', (format, change, path) => {
  test('keeps unknown keys at every depth through a change', () => {
    const later = withUnknownKeys(sample(format));
    expect(fromEnvelope(format, later).value.value).toEqual(fromEnvelope(format, sample(format)).value.value);
    const written = rewrite(format, later, change);
    at(later.data, path.slice(0, -1))[path.at(-1)] = 77;
    expect(written).toMatchObject(later);
  });
});

describe.each([
  ['replays', REPLAY_LIST, []],
  ['parked games', PARKED_GAMES, []],
  ['packs', OWN_PACKS, []],
  ['expedition records', RECORDS, []],
  ['best runs', RECORDS, [0, 'best']],
  ['runs', SAVES, ['runs']],
  ['records', PROFILE, ['records']],
  ['recent games', PROFILE, ['recent']],
  ['achievements', PROFILE, ['achievements']],
])('a bad entry among the %s', (_, format, path) => {
  test.each([null, 7, { mode: 'later' }])('costs only itself, and outlives the others: %j', (bad) => {
    const json = sample(format);
    at(json.data, path).unshift(bad);
    const { value, isRepaired } = fromEnvelope(format, json).value;
    expect([value, isRepaired]).toEqual([fromEnvelope(format, sample(format)).value.value, false]);
    const emptied = rewrite(format, json, (read) => {
      const copy = structuredClone(read);
      at(copy, path).length = 0;
      return copy;
    });
    expect(at(emptied.data, path)).toEqual([bad]);
  });
});

test('games and records in an unknown mode keep their places as the lists move on', () => {
  const json = sample(PROFILE);
  const [first, second, third] = json.data.recent;
  second.mode = 'zen';
  json.data.records[0].mode = 'zen';
  json.data.achievements.push('zen-master');
  const next = { ...third, id: 'next' };
  const { data } = rewrite(PROFILE, json, (profile) => {
    expect(profile).toMatchObject({ xp: 492, recent: [first, third] });
    return { ...profile, xp: 500, recent: [third, next] };
  });
  expect(data).toEqual({ ...json.data, xp: 500, recent: [second, third, next] });
});

test('a damaged count is reset alone, and a damaged best time leaves the best score', () => {
  const json = sample(PROFILE);
  json.data.flags = 'many';
  json.data.records[1].time.value = -1;
  const { value, isRepaired } = fromEnvelope(PROFILE, json).value;
  expect(isRepaired).toBe(true);
  expect(value).toMatchObject({ xp: 492, flags: 0, records: [{}, { time: null, score: { value: 2050 } }] });
});

test('an unknown value of a setting stays until that setting is changed', () => {
  const json = sample(SETTINGS);
  Object.assign(json.data, { mode: 'zen', field: { width: 200, height: 9, mineCount: 10 } });
  expect(rewrite(SETTINGS, json, (all) => ({ ...all, music: 0 })).data).toMatchObject({
    ...json.data,
    music: 0,
  });
  const chosen = { mode: 'night', field: { width: 9, height: 9, mineCount: 20 } };
  expect(rewrite(SETTINGS, json, (all) => ({ ...all, ...chosen })).data).toMatchObject(chosen);
});

test('what is unknown about one game does not pass to the next', () => {
  const json = withUnknownKeys(sample(SAVED_GAME));
  const { data } = rewrite(SAVED_GAME, json, (saved) => ({
    ...saved,
    current: { ...saved.current, match: { ...saved.current.match, scenery: 1 } },
  }));
  expect(data.later).toEqual([1]);
  expect(JSON.stringify(data.current)).not.toContain('later');
});

test('a bad move is never skipped, as the rest would be another game', () => {
  const json = sample(SAVED_GAME);
  json.data.current.record.log.push([1e7, 'teleport', 3]);
  expect(fromEnvelope(SAVED_GAME, json)).toEqual({ ok: false, problem: { code: 'damaged' } });
});
