import { expect, test } from 'vitest';
import { ShownRun } from '../../../src/features/expedition/shown-run';
import { ExpeditionStore } from '../../../src/features/expedition/store';
import { pack, problemsOf } from '../../packs/support';
import { openTab } from '../../support/tab';

const TEXT = `
id: test
start: day
nodes:
  day: { choice: [{ text: On, to: night }] }
  night: { hour: dusk, choice: [{ text: On, to: end }] }
  end: { end: won }
`;

test("a node's hour lights it, and the next is left to the run's own", () => {
  const hours = [];
  const stage = {
    showScene: (scene) => hours.push('hour' in scene ? scene.hour : 'own'),
    showView() {},
    camera: { fit() {} },
  };
  const [store, game] = [new ExpeditionStore(openTab(new Map()).store), pack(TEXT)];
  const shown = new ShownRun({ cue() {} }, store, stage, game, store.beginRun('test', game));
  shown.load(store.savedRun('test'));
  for (let step = 0; step < 2; step++) shown.choose(shown.run.value.node.edges[0]);
  expect(hours).toEqual(['own', 'dusk', 'own']);
});

test('an unknown hour is reported', () =>
  expect(problemsOf(TEXT.replace('dusk', 'dusc'))).toEqual([expect.stringContaining('dusc')]));
