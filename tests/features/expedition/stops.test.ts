import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countStops } from '../../../src/features/expedition/stops';
import { ExpeditionStore } from '../../../src/features/expedition/store';
import { Run } from '../../../src/packs/run';
import { baselineOf } from '../../../src/progress/log/from-profile';
import { mergeBaselines } from '../../../src/progress/log/merge';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { summaryOf } from '../../../src/progress/log/to-profile';
import { EMPTY_PROFILE } from '../../../src/progress/profile';
import { isUnlocked } from '../../../src/progress/unlocks';
import { TERRAIN_IDS } from '../../../src/terrains';
import { BUILDS, playRun } from '../../packs/bots';
import { shipped } from '../../packs/support';
import { openTab } from '../../support/tab';

const pack = shipped('expedition');
const openIn = (profile) => TERRAIN_IDS.filter((id) => isUnlocked(id, profile));

function open(storage = new Map()) {
  const { store, player } = openTab(storage);
  const runs = new ExpeditionStore(store);
  countStops(runs, player);
  return { runs, terrains: () => openIn(player.profile.value) };
}

test('each terrain opens as a run enters it, and outlasts the run and a reload', () => {
  const storage = new Map();
  const { runs, terrains } = open(storage);
  const seen = new Set();
  playRun(pack, BUILDS.survey, 1, ({ state }) => {
    runs.saveRun({ key: 'expedition', state, field: null });
    expect(terrains()).toEqual([...seen.add(state.terrain)]);
  });
  runs.removePack('expedition');
  expect(open(storage).terrains()).toEqual(TERRAIN_IDS);
});

test.each(['own:expedition', 'raid'])('a run of %s opens nothing', (key) => {
  const { runs, terrains } = open();
  runs.saveRun({ key, state: { ...Run.begin(pack, 1).state, values: [['stop', 6]] }, field: null });
  expect(terrains()).toEqual(['summer']);
});

test.each([
  [1, 6],
  [0, 3],
])('stored results with %i wins open %i terrains', (wins, count) => {
  const stored = JSON.parse(readFileSync('tests/samples/expedition-records-1.json', 'utf8'));
  Object.assign(stored.data[0], { key: 'expedition', wins, best: stored.data[0].best.slice(1 - wins) });
  const storage = new Map([['iso-mines:expedition-records', JSON.stringify(stored)]]);
  expect(open(storage).terrains()).toHaveLength(count);
});

test('the further stop wins a merge, in either order', () => {
  const copies = [4, 2].map((stop) =>
    baselineOf({ ...EMPTY_PROFILE, furthestStop: stop }, EMPTY_BASELINE, false),
  );
  for (const baseline of [copies.reduce(mergeBaselines), copies.reduceRight(mergeBaselines)])
    expect(openIn(summaryOf({ baseline, games: [] }, EMPTY_PROFILE))).toEqual(TERRAIN_IDS.slice(0, 4));
});
