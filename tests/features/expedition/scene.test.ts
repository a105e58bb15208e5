import { afterEach, describe, expect, test, vi } from 'vitest';
import { beatsOf, IMPACT_SECONDS, stanceOf } from '../../../src/features/expedition/scene/beats';
import { castOf, SUBJECT } from '../../../src/features/expedition/scene/cast';
import { SceneTimeline } from '../../../src/features/expedition/scene/staging';
import { Run } from '../../../src/packs/run';
import { BUILDS, playRun, RAIDER } from '../../packs/bots';
import { choose, pack, problemsOf, shipped } from '../../packs/support';

const TEXT = `
id: test
start: fight
variables:
  life: { start: 10, max: 10 }
  foe: { start: 5, max: 5 }
nodes:
  fight:
    scene: [{ figure: tenant, health: life }, chest, { figure: sock, health: foe }, { figure: cat, when: foe < 5 }]
    choice:
      - { text: Hit, gain: { foe: -3 }, to: answer }
      - { text: Open, animate: chest, to: end }
      - { text: Run, set: { foe: 0 }, to: end }
  answer:
    chance:
      - { when: foe > 0, gain: { life: -2 }, to: fight }
      - { when: foe <= 0, to: end }
  end: { end: won, scene: [granny] }
`;

const start = Run.begin(pack(TEXT), 1);
const figuresOf = (cast) => cast.map(({ figure }) => figure);

function stagingOf(run, label) {
  const cast = castOf(run);
  return { cast, beats: beatsOf(cast, null, choose(run, label).gains) };
}

test('a figure is there only while its condition holds', () => {
  expect(figuresOf(castOf(start))).toEqual(['tenant', 'chest', 'sock']);
  expect(figuresOf(castOf(choose(start, 'Hit')))).toEqual(['tenant', 'chest', 'sock', 'cat']);
});

test.each([
  ['expedition', BUILDS.armour],
  ['raid', RAIDER],
])('each choice of %s has figures, in their order and in sight', (id, strategy) => {
  const runs = [];
  playRun(shipped(id), strategy, 1, (run) => run.node.kind === 'choice' && runs.push(run));
  expect(runs.length).toBeGreaterThan(20);
  for (const run of runs) {
    const places = castOf(run).map(({ x }) => x / 100);
    expect(places, run.nodeId).toEqual([...places].sort((a, b) => a - b));
    expect(places[0], run.nodeId).toBeGreaterThan(SUBJECT.left);
    expect(places.at(-1), run.nodeId).toBeLessThan(SUBJECT.right);
  }
});

test('an unknown figure is reported', () => {
  expect(problemsOf(TEXT.replace('[granny]', '[grany]'))).toEqual([expect.stringContaining('grany')]);
  expect(problemsOf(TEXT.replace('animate: chest', 'animate: chets'))).toEqual([
    expect.stringContaining('chets'),
  ]);
});

describe('blows', () => {
  test('come in order, each from the other fighter', () =>
    expect(stagingOf(start, 'Hit').beats).toMatchObject([
      { actor: 'sock0', striker: 'tenant0', by: -3, left: 2, start: 0 },
      { actor: 'tenant0', striker: 'sock0', by: -2, left: 8, start: 0.6 },
    ]));

  test('are not made by setting a variable', () => expect(stagingOf(start, 'Run').beats).toEqual([]));

  test('take health only as they land, after a lunge', () => {
    const staging = stagingOf(start, 'Hit');
    const [hero, , foe] = staging.cast;
    const at = (actor, seconds) => stanceOf(actor, staging, IMPACT_SECONDS + seconds, false);
    expect(at(hero, -0.01).x).toBeGreaterThan(50);
    expect([at(foe, -0.01).health, at(foe, 0.01).health]).toEqual([5, 2]);
    expect(at(hero, 5)).toMatchObject({ x: 0, y: 0, health: 8, fallen: 0 });
  });

  test('move nobody with reduced motion, and leave the beaten lying', () => {
    const staging = stagingOf(choose(start, 'Hit'), 'Hit');
    expect(staging.cast.map((actor) => stanceOf(actor, staging, 0.2, true))).toMatchObject(
      [0, 0, 1, 0].map((fallen) => ({ x: 0, y: 0, hurt: 0, fallen })),
    );
  });
});

describe('the island', () => {
  afterEach(() => vi.useRealTimers());

  test('keeps the scene that a step leaves until the step has been seen', () => {
    vi.useFakeTimers();
    const timeline = new SceneTimeline(() => {});
    expect(timeline.play(start, choose(start, 'Open'), 'chest')).toBe(true);
    expect(figuresOf(timeline.staging.value.cast)).toContain('chest');
    vi.runAllTimers();
    expect(figuresOf(timeline.staging.value.cast)).toEqual(['granny']);
  });

  test('shows every blow to a player who does not wait for them', () => {
    vi.useFakeTimers();
    const timeline = new SceneTimeline(() => {});
    const second = choose(start, 'Hit');
    timeline.play(start, second, null);
    vi.advanceTimersByTime(400);
    timeline.play(second, choose(second, 'Hit'), null);
    expect(timeline.staging.value.beats.map(({ actor }) => actor)).toEqual(['tenant0', 'sock0']);
  });
});
