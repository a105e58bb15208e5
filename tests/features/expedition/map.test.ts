import { expect, test } from 'vitest';
import { journeyOf, mapOf } from '../../../src/features/expedition/map/journey';
import { Run } from '../../../src/packs/run';
import { BUILDS, playRun } from '../../packs/bots';
import { pack, shipped } from '../../packs/support';

const expedition = shipped('expedition');
const drawn = (each) =>
  mapOf(each).islands.map(
    ({ terrain, rows }) => `${terrain}: ${rows.map((row) => row.map(({ id }) => id).join('|')).join(' ')}`,
  );

test('Expedition is six islands, although every crate leads to the shops through one node', () => {
  expect(drawn(expedition)).toEqual([
    'summer: depot summer meadow|allotments crate summer_shop',
    'autumn: hedgehog|inspector autumn cutting|glade autumn_crate autumn_shop',
    'winter: sauna|snowman winter track|lake winter_crate winter_shop',
    'desert: genie|camel desert caravan|dunes desert_crate desert_shop',
    'mars: rover|martians mars canal|nightside mars_crate mars_shop',
    'neon: dispatcher neon_shop great terminus',
  ]);
});

test('Raid, which goes round and round, has its monsters in order', () => {
  expect(drawn(shipped('raid'))).toEqual([
    'autumn: start yard shop|home',
    'neon: cockroach chest sock gherkins neighbour king',
    'summer: bath',
  ]);
});

test('a counter that never stops ends the walk, and a wide fork wraps', () => {
  const endless = pack(`id: wide
start: a
variables: { n: 0 }
nodes:
  a: { choice: [{ text: x, to: roll, gain: { n: 1 } }] }
  roll: { chance: [{ to: a, when: n > 0 }, { to: b }, { to: c }, { to: d }, { to: e }] }
  b: { end: won }
  c: { end: won }
  d: { end: won }
  e: { end: won }`);
  expect(drawn(endless)).toEqual(['summer: a b|c d|e']);
});

test('a run is always shown at its own node, with one stretch of road for each place behind it', () => {
  const map = mapOf(expedition);
  playRun(expedition, BUILDS.survey, 1, (run) => {
    const { here, roads } = journeyOf(map, run);
    expect([here.place.id, roads.taken.split('M').length]).toEqual([run.nodeId, run.state.trail.length]);
  });
});

test.each(['crate', 'hospital'])('a run at %s after the third field is shown at that field', (node) => {
  const { state } = Run.begin(expedition, 1);
  const run = Run.resume(expedition, { ...state, trail: ['lake', node], values: [['stop', 3]] });
  expect(journeyOf(mapOf(expedition), run).here.place.id).toBe('lake');
});
