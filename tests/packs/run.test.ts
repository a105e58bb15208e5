import { describe, expect, test } from 'vitest';
import { obstaclesOf } from '../../src/packs/graph';
import { LIMITS } from '../../src/packs/limits';
import { setupOf, sweepCells } from '../../src/packs/minefield';
import { Run } from '../../src/packs/run';
import { choose, fit, pack } from './support';

const TEXT = `
id: test
start: town
player: me
bag: [bow]
variables:
  gold: { start: 5, name: Gold, min: 0, max: 20 }
  a: 1
  b: 2
types:
  me: { parameters: { range: } }
  weapon: { parameters: { range: } }
  string: { parameters: { pull: } }
items:
  me: { type: me, slots: { hand: weapon }, parameters: { range: hand.range } }
  bow: { type: weapon, slots: { string: string }, parameters: { range: 2 * string.pull } }
  gut: { type: string, parameters: { pull: 2 } }
nodes:
  town:
    choice:
      - { give: gut, pay: { gold: 4 } }
      - { text: Swap, set: { a: b, b: a }, gain: { gold: 100 }, say: "a was {a} {{sic}}" }
      - { text: Trade, take: [gut, gut], needs: { if: a > 1, else: "a is only {a}" } }
      - { text: Secret, when: a == 7, to: home }
      - { text: Roll, to: dice }
      - { text: Out, to: gate }
  dice:
    chance:
      - { weight: 3, set: { a: 10 }, to: town }
      - { weight: 1, set: { a: 20 }, to: town }
      - { weight: b - 2, set: { a: 30 }, to: town }
  gate:
    terrain: mars
    choice: { text: On, to: moor }
  moor:
    field: { width: 9, height: 5, mines: 400, fair: true, sight: gear.range, scans: 2, sweeps: 5, sweep_area: 1 }
    won: { gain: { gold: field.found - field.blasts }, to: home }
    lost: { to: town }
  home: { end: won }
`;
const begin = (seed = 1) => Run.begin(pack(TEXT), seed);
const stored = (run) => JSON.parse(JSON.stringify(run.state));

describe('an edge', () => {
  test('is paid for and gives', () => {
    const run = choose(begin(), 'gut');
    expect([run.scope('gold'), run.scope('owned.gut')]).toEqual([1, 1]);
    expect(run.state.news).toEqual({ said: [], changes: [['gold', -4]], given: ['gut'], taken: [] });
  });

  test('tells of a gain that brings its variable into view', () => {
    const text = TEXT.replace('start: 5,', 'start: 5, when: gold > 5,');
    expect(choose(Run.begin(pack(text), 1), 'Swap').state.news.changes).toContainEqual(['gold', 15]);
  });

  test('sees the state from before itself, and respects bounds', () => {
    const run = choose(begin(), 'Swap');
    expect(Object.fromEntries(run.values)).toEqual({ gold: 20, a: 2, b: 1 });
    expect(run.state.news.said[0].en).toBe('a was 1 {sic}');
  });

  test('says each reason why it is closed, and then does nothing', () => {
    const run = choose(begin(), 'gut');
    const [buy, , trade, secret] = run.node.edges;
    expect(obstaclesOf(buy, run.scope)).toEqual([{ kind: 'pay', variable: 'gold', short: 3 }]);
    expect(obstaclesOf(trade, run.scope)).toMatchObject([
      { reason: { en: 'a is only 1' } },
      { kind: 'take', item: 'gut' },
    ]);
    for (const edge of [buy, trade, secret]) expect(run.choose(edge)).toBe(run);
  });
});

describe('chance', () => {
  const rolls = (from, count, between = (run) => run) => {
    let run = from;
    return Array.from({ length: count }, () => {
      run = choose(between(run), 'Roll');
      return run.scope('a');
    });
  };

  test('follows the weights, and never draws a weight of 0', () => {
    const drawn = rolls(begin(), 2000);
    expect(new Set(drawn)).toEqual(new Set([10, 20]));
    expect(drawn.filter((a) => a === 10).length / 2000).toBeCloseTo(0.75, 1);
  });

  test('is the same however often the run is reloaded, and differs by seed', () => {
    const plain = rolls(begin(), 40);
    expect(rolls(begin(), 40, (run) => Run.resume(run.pack, stored(run)))).toEqual(plain);
    expect(rolls(begin(2), 40)).not.toEqual(plain);
  });

  test('that goes round for ever halts at the limit', () => {
    const run = choose(
      Run.begin(pack(TEXT.replaceAll('}, to: town }', '} }').replace('a: 30 } }', 'a: 30 }, to: town }')), 1),
      'Roll',
    );
    expect([run.blocker, run.state.draws]).toEqual(['endless', LIMITS.automaticSteps]);
  });
});

describe('a field', () => {
  const armed = () =>
    fit(fit(choose(begin(), 'gut', 'Out', 'On'), 'gut', 'bow', 'string'), 'bow', 'me', 'hand');

  test('takes its rules from the gear, within what can be played', () => {
    const { plan, state } = armed();
    expect(plan).toMatchObject({ mines: 36, fair: 0, sight: 4, scans: 0 });
    expect([setupOf(plan).rules.sight, state.terrain]).toEqual([20, 'mars']);
    expect(sweepCells(plan)).toEqual([0, 44, 8, 36, 4]);
  });

  test('continues by its outcome', () => {
    const outcome = { found: 5, blasts: 2, scans: 0, seconds: 9 };
    const won = armed().finishField({ ...outcome, won: true });
    expect([won.nodeId, won.scope('gold')]).toEqual(['home', 4]);
    expect(armed().finishField({ ...outcome, won: false }).nodeId).toBe('town');
  });
});

describe('a saved run whose pack changes', () => {
  const saved = stored(
    fit(fit(choose(begin(), 'gut', 'Out', 'On'), 'gut', 'bow', 'string'), 'bow', 'me', 'hand'),
  );
  const resume = (change) => Run.resume(pack(change(TEXT)), saved);

  test('is untouched if the pack is', () => {
    expect(stored(resume((text) => text))).toEqual(saved);
  });

  test('takes up new formulas and variables', () => {
    const run = resume((text) =>
      text.replace('2 * string', '5 * string').replace('  a: 1', '  a: 1\n  c: 9'),
    );
    expect([run.nodeId, run.scope('gear.range'), run.scope('c'), run.scope('gold')]).toEqual([
      'moor',
      10,
      9,
      1,
    ]);
  });

  test('goes back to the last node that is left', () => {
    expect(resume((text) => text.replaceAll('moor', 'fen')).nodeId).toBe('gate');
    expect(resume((text) => text.replace(/\b(moor|gate|town)\b/g, '$1_2')).nodeId).toBe('town_2');
  });

  test('puts in the bag what has lost its holder or its slot', () => {
    const bagAfter = (change) => resume(change).inventory.bag.map(({ item }) => item);
    expect(bagAfter((text) => text.replaceAll('bow', 'sling'))).toEqual(['gut']);
    expect(bagAfter((text) => text.replaceAll('hand', 'paw'))).toEqual(['bow']);
  });

  test('moves on from a node that has become chance', () => {
    const run = resume((text) => text.replace(/field: \{ width[^]*to: town \}/, 'chance: { to: home }'));
    expect(run.nodeId).toBe('home');
  });
});
