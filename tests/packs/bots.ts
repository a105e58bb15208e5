import { sample, seededRandom } from '../../src/core/random';
import { openEdges } from '../../src/packs/graph';
import { PLAYER } from '../../src/packs/inventory';
import { Run } from '../../src/packs/run';
import { playField } from './field-bot';
import { labelOf } from './support';

const MOST_STEPS = 2000;
const MOST_TRIES = 50;

/** Plays one run to its end. A strategy has `dress(run, random)` and `pick(run, edges, random)`. */
export function playRun(pack, strategy, seed, onStep = (_run) => {}) {
  const random = seededRandom(seed);
  let run = Run.begin(pack, seed);
  while (run.node.kind !== 'end') {
    onStep(run);
    run = strategy.dress(run, random);
    for (let tries = 0; run.blocker === 'gear' && tries < MOST_TRIES; tries++)
      run = strategy.dress(run, random);
    if (run.blocker || run.state.steps > MOST_STEPS) return { result: 'stuck', run };
    if (run.plan) run = run.finishField(playField(run.plan, random));
    else run = run.choose(strategy.pick(run, openEdges(run.node, run.scope), random));
  }
  return { result: run.node.won ? 'won' : 'lost', run };
}

export function tally(pack, strategy, runs) {
  const counts = { won: 0, lost: 0, stuck: 0 };
  for (let seed = 1; seed <= runs; seed++) counts[playRun(pack, strategy, seed).result]++;
  return counts;
}

/** Takes any open action, and before each puts one thing from the bag wherever it fits. */
export const RANDOM = {
  pick: (_run, edges, random) => sample(edges, 1, random)[0],
  dress(run, random) {
    const [thing] = sample(run.inventory.bag, 1, random);
    const [socket] = thing ? sample(run.inventory.placesFor(thing.id), 1, random) : [];
    return socket ? run.put(thing.id, socket) : run;
  },
};

/** Moves one thing at a time while that raises `worth`. Wearing and fitting more break ties, as parts work only together. */
function dressFor(worth) {
  const rate = (run) =>
    worth((name) => run.scope(`gear.${name}`)) +
    run.inventory.things.filter(({ id }) => run.inventory.chain(id).includes(PLAYER)).length / 1000 -
    run.inventory.bag.length / 2000;
  const dressed = new WeakSet();
  return function dress(run) {
    const { things } = run.inventory;
    if (dressed.has(things)) return run;
    const options = things.flatMap(({ id }) =>
      run.inventory.placesFor(id).map((socket) => run.put(id, socket)),
    );
    const best = options.reduce((a, b) => (rate(b) > rate(a) ? b : a), run);
    if (best !== run) return dress(best);
    dressed.add(things);
    return run;
  };
}

const firstOf = (edges, labels) =>
  labels.map((label) => edges.find((edge) => labelOf(edge) === label)).find(Boolean);

/** The first thing on a shopping list that is on offer and not yet owned as often as it is listed. */
const wished = (run, edges, list) =>
  firstOf(
    edges,
    list.filter(
      (item, place) =>
        run.inventory.count(item) < list.slice(0, place + 1).filter((each) => each === item).length,
    ),
  );

const HEALING = ['Sleep by the stove', 'Have it undo one blast'];
const SOUND_CHOICES = [
  'Prise it open',
  'Dig him out',
  'Scan the camel',
  'Borrow the hat',
  'Wealth',
  'Show it another stone',
  'Claim your back pay',
];

const worthOfGear = (gear) =>
  3 * gear('armour') +
  gear('scans') * Math.sqrt(gear('area')) +
  Math.sqrt(gear('sweeps') * gear('sweep_area'));

/** A build: a starting kit, a shopping list, and what it values. It takes a wild field when it feels ready. */
function build(kit, list, worth) {
  return {
    dress: dressFor((gear) => worth(gear) + worthOfGear(gear) / 10 + (gear('caches') + gear('light')) / 50),
    pick(run, edges) {
      const fields = edges.filter(({ to }) => run.pack.nodes.get(to).kind === 'field');
      if (fields.length > 1) {
        const wild = run.choose(fields[1]).plan;
        const isReady =
          wild.fair || worthOfGear((name) => run.scope(`gear.${name}`)) >= 1.4 * run.scope('stop');
        return fields[isReady ? 1 : 0];
      }
      const soup = run.scope('lives') === 1 ? ['Aunt Zina’s borscht'] : [];
      return (
        firstOf(edges, [kit, ...HEALING]) ??
        wished(run, edges, list) ??
        firstOf(edges, [...soup, ...SOUND_CHOICES]) ??
        edges.at(-1)
      );
    },
  };
}

export const BUILDS = {
  armour: build(
    'The optimist’s kit',
    ['harness', 'pan', 'pan', 'manhole', 'manhole', 'exo', 'isotope'],
    (gear) => gear('armour'),
  ),
  detector: build(
    'The listener’s kit',
    ['cell', 'copper', 'woodpecker', 'tape', 'frost', 'valve', 'isotope', 'quilt', 'pan'],
    (gear) => gear('scans') * Math.sqrt(gear('area')),
  ),
  drone: build(
    'The listener’s kit',
    ['cell', 'kite', 'copper', 'frost', 'bumblebee', 'tape', 'cell', 'isotope', 'valve'],
    (gear) => gear('sweeps') * gear('sweep_area'),
  ),
  survey: build(
    'The surveyor’s kit',
    ['spectacles', 'timetable', 'prism', 'spectacles', 'quilt', 'pan'],
    (gear) => gear('survey'),
  ),
};

/** Builds an electric weapon, heals between fights, and never runs. */
export const RAIDER = {
  dress: dressFor((gear) => gear('damage')),
  pick(run, edges) {
    const has = (item) => run.inventory.count(item);
    const wanted = [
      ['shocker', 20],
      ['rod', 30],
    ].find(([item]) => !has(item)) ?? ['hamster', 35];
    const gold = run.scope('gold');
    const heals = run.scope('health') <= 32 && gold >= 10;
    const shops = !heals && gold >= wanted[1];
    const errands = [heals && 'Home', heals && 'Order a pie', shops && 'To the shop', shops && wanted[0]];
    return firstOf(edges, [...errands, 'Back to the yard', 'Use your weapon']) ?? edges[0];
  },
};
