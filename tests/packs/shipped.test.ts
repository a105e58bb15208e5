import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { openEdges } from '../../src/packs/graph';
import { ICONS } from '../../src/packs/icons';
import { LIMITS } from '../../src/packs/limits';
import { checkPack } from '../../src/packs/reader/pack';
import { Run } from '../../src/packs/run';
import { FIGURE_IDS } from '../../src/packs/scene';
import { SHIPPED } from '../../src/packs/shipped';
import { BUILDS, RAIDER, RANDOM, tally } from './bots';
import { EXAMPLE, MANUAL } from './example';
import { playField } from './field-bot';
import { choose, fit, shipped } from './support';

const [expedition, raid] = [shipped('expedition'), shipped('raid')];

/** Every text that a value holds, as `[English, Russian]`. */
function textsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if (value.en)
    return [
      [value.en, value.ru].map((text) =>
        [text]
          .flat()
          .filter((part) => typeof part === 'string')
          .join(''),
      ),
    ];
  return (value instanceof Map ? [...value.values()] : Object.values(value)).flatMap(textsIn);
}

describe.each([...SHIPPED.keys()])('%s', (id) => {
  test('passes the whole check', () => expect(checkPack(SHIPPED.get(id)).problem).toBeUndefined());

  test('has every text in both languages', () => {
    const texts = textsIn(shipped(id));
    expect(texts.length).toBeGreaterThan(80);
    expect(texts.filter(([en, ru]) => /[а-я]/i.test(en) || !/[а-я]/i.test(ru) || /[a-z]/i.test(ru))).toEqual(
      [],
    );
  });

  test('has no item that cannot be had', () => {
    const { nodes, items, bag, player } = shipped(id);
    const given = [...nodes.values()].flatMap(({ edges }) => edges.flatMap(({ give }) => give));
    expect(new Set([player, ...bag, ...given])).toEqual(new Set(items.keys()));
  });
});

test("a monster's arrival is no news of health gained, and a blow to it is news", () => {
  const fight = choose(Run.begin(raid, 1), 'Enough is enough', 'Down to the cellar');
  expect(fight.state.news.changes.map(([id]) => id)).not.toContain('foe');
  expect(choose(fight, 'Kick').state.news.changes).toContainEqual(['foe', -2]);
});

test('Expedition crosses six terrains with at least 25 items, and Raid has no field', () => {
  expect(new Set([...expedition.nodes.values()].flatMap(({ terrain }) => terrain ?? [])).size).toBe(6);
  expect(expedition.items.size - 1).toBeGreaterThanOrEqual(25);
  expect([...raid.nodes.values()].filter(({ kind }) => kind === 'field')).toEqual([]);
});

describe('in Expedition', () => {
  const KITS = [
    ['The listener’s kit', 'detector'],
    ['The optimist’s kit', 'armour'],
    ['The surveyor’s kit', 'survey'],
  ];

  test.each(KITS)('the first fork waits until %s is worn', (kit, build) => {
    const run = choose(Run.begin(expedition, 1), kit);
    expect([run.blocker, BUILDS[build].dress(run).blocker]).toEqual(['gear', null]);
  });

  test('the first two stops have no field that is sure without gear, unless it was chosen without weeds', () => {
    const { state } = Run.begin(expedition, 1);
    const planAt = (id, values) => Run.resume(expedition, { ...state, trail: [id], values }).plan;
    const edges = ['summer', 'autumn'].flatMap((id) => expedition.nodes.get(id).edges);
    const plans = edges.map(({ to, set }) => planAt(to, [['weeds', set.get('weeds').value()]]));
    expect(plans.map(({ fair }) => fair)).toEqual([0, 0, 0, 0]);
    expect(edges.map(({ to }) => planAt(to, [])).map(({ mines, fair }) => [mines, fair])).toEqual([
      [10, 1],
      [17, 0],
      [23, 1],
      [28, 0],
    ]);
  });

  test('each crate of a run has its own words', () => {
    const texts = [];
    let run = Run.begin(expedition, 1);
    while (run.node.kind !== 'end') {
      run = BUILDS.armour.dress(run);
      if (run.node.icon === 'crate') texts.push(run.node.text.en[0]);
      run = run.plan
        ? run.finishField({ won: true, found: 0, blasts: 0, scans: 0, seconds: 0 })
        : run.choose(BUILDS.armour.pick(run, openEdges(run.node, run.scope)));
    }
    expect([texts.length, new Set(texts).size]).toEqual([5, 5]);
  });
});

// `npm run bench:packs` plays 1,000 runs of each.
describe('bots', () => {
  test('every build wins Expedition far more often than random play, and none gets stuck', () => {
    const random = tally(expedition, RANDOM, 30);
    const builds = Object.values(BUILDS).map((build) => tally(expedition, build, 10));
    expect([random, ...builds].map(({ stuck }) => stuck)).toEqual([0, 0, 0, 0, 0]);
    expect(Math.min(...builds.map(({ won }) => won))).toBeGreaterThanOrEqual(7);
    expect(random.won).toBeLessThanOrEqual(16);
  });

  test('a plan wins Raid and random play does not', () => {
    const [planned, random] = [RAIDER, RANDOM].map((strategy) => tally(raid, strategy, 100));
    expect([planned.stuck, random.stuck]).toEqual([0, 0]);
    expect(planned.won).toBeGreaterThan(60);
    expect(random.won).toBeLessThan(10);
  });
});

describe("the manual's", () => {
  test('example has ten nodes and is won', () => {
    const pack = checkPack(EXAMPLE).value;
    expect(pack.nodes.size).toBe(10);
    let run = Run.begin(pack, 1);
    expect(() => choose(run, 'Set out')).toThrow('not open');
    run = choose(run, 'Go to the market', 'lemon', 'Back');
    run = choose(fit(fit(run, 'lemon', 'torch', 'power'), 'torch', 'keeper', 'hand'), 'Set out');
    expect(run.plan).toMatchObject({ sight: 2, fair: 1 });
    run = choose(run.finishField(playField(run.plan, seededRandom(1))), 'Climb');
    expect([run.nodeId, run.score]).toEqual(['scraped', 120]);
  });

  test('figures are those of the engine', () => {
    expect(/Figures: ([^.]*)/.exec(MANUAL)[1].match(/\w+/g)).toEqual(FIGURE_IDS);
  });

  test('icons and limits are those of the engine', () => {
    expect(/Icons: ([^.]*)/.exec(MANUAL)[1].match(/\w+/g)).toEqual(ICONS);
    const table = /\| Limit [^#]*/
      .exec(MANUAL)[0]
      .match(/\d+(,\d{3})*/g)
      .map((text) => Number(text.replaceAll(',', '')));
    const { problems, ...stated } = LIMITS;
    expect([table, MANUAL.includes(`up to ${problems} at once`)]).toEqual([Object.values(stated), true]);
  });
});
