import { afterEach, expect, test, vi } from 'vitest';
import { AXES } from '../../src/stage/projection';
import { Victory } from '../../src/stage/victory';

afterEach(() => void vi.restoreAllMocks());

/** A victory whose place takes so many steps of 1 ms to plan. */
function winWith(stepCount) {
  let taken = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => taken);
  const onReady = vi.fn();
  const victory = new Victory(null, null, onReady);
  victory.scene = {
    *plan() {
      while (++taken < stepCount) yield;
    },
    followWave() {},
  };
  victory.show({ phase: 'won', width: 9, height: 9 }, [{ type: 'won', planted: [] }], true);
  /** The steps that a frame takes. */
  function frame(now, isAtOnce = false) {
    const before = taken;
    victory.plan(now, 1, AXES.iso);
    victory.advance(now, isAtOnce, new Float32Array(64));
    return taken - before;
  }
  return { victory, frame, onReady };
}

test('a place is planned a little in each frame after the winning one, and drawn only then', () => {
  const { victory, frame, onReady } = winWith(7);
  expect([0, 0.02, 0.04, 0.06].map((now) => frame(now))).toEqual([0, 2, 2, 2]);
  expect([victory.shown, victory.playing]).toEqual([null, true]);
  expect([0.08, 0.1].map((now) => frame(now))).toEqual([1, 0]);
  expect([victory.shown, victory.whole, onReady.mock.calls.length]).toEqual([victory.scene, false, 1]);
});

test('slow frames do not put the wave off for long', () => {
  const { victory, frame } = winWith(100);
  expect([0, 1, 2].map((now) => frame(now))).toEqual([0, 2, 98]);
  expect(victory.shown).not.toBeNull();
});

test('a restart drops the planning, and reduced motion does not wait for it', () => {
  const restarted = winWith(100);
  restarted.frame(0);
  restarted.victory.show({ phase: 'ready' }, [], false);
  expect([restarted.frame(0.02), restarted.victory.playing]).toEqual([0, false]);

  const still = winWith(100);
  still.frame(0, true);
  expect(still.victory.whole).toBe(true);
});
