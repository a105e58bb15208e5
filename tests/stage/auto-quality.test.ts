import { describe, expect, test } from 'vitest';
import { AutoQuality } from '../../src/stage/auto-quality';

/**
 * Runs a device that takes `cost(level, second)` ms to draw, on a display of `hertz(second)`. Frames come on
 * the display's beats, and the first undrawn one still waits for those before it.
 */
function run(seconds, cost, hertz = (_second) => 60, highest = 0) {
  const autoQuality = new AutoQuality(2, undefined, highest);
  const steps = [];
  let [now, ready, blanks, backlog] = [0, 0, 0, 0];
  while (now < seconds * 1000) {
    const { level, probing } = autoQuality;
    const period = 1000 / hertz(now / 1000);
    const work = probing ? backlog : cost(level, now / 1000);
    backlog = probing ? 0 : work;
    ready = Math.max(ready, now - period) + work;
    const ms = Math.max(1, Math.ceil((ready - now) / period - 1e-6)) * period;
    now += ms;
    if (probing) blanks++;
    autoQuality[probing ? 'undrawnFrame' : 'frame'](ms);
    if (autoQuality.level !== level) steps.push({ level: autoQuality.level, at: now / 1000 });
  }
  return { levels: steps.map(({ level }) => level), times: steps.map(({ at }) => at), blanks };
}

describe('quality stays high', () => {
  test.each([60, 90, 144])('on a device that draws 60 frames a second at %i Hz', (hertz) => {
    expect(
      run(
        60,
        () => 16,
        () => hertz,
      ),
    ).toMatchObject({ levels: [], blanks: 0 });
  });

  test('on a display capped at 30 Hz, which is probed once', () => {
    expect(
      run(
        600,
        () => 25,
        () => 30,
      ),
    ).toMatchObject({ levels: [], blanks: 5 });
  });

  test('when a cap comes and goes', () => {
    expect(
      run(
        90,
        () => 8,
        (second) => (second % 30 > 15 ? 30 : 60),
      ).levels,
    ).toEqual([]);
  });

  test('through long stalls, and through a heavy second', () => {
    expect(run(120, (_, second) => (second % 10 > 9.97 ? 4000 : 8))).toMatchObject({ levels: [], blanks: 0 });
    expect(run(60, (_, second) => (second % 10 > 9 ? 40 : 8)).levels).toEqual([]);
  });

  test('when slow frames are forgotten before they add up', () => {
    const autoQuality = new AutoQuality(2);
    for (let frame = 1; frame < 900; frame++) {
      autoQuality.frame(50);
      expect(autoQuality.probing).toBe(false);
      if (frame % 30 === 0) autoQuality.forget();
    }
  });
});

describe('quality steps down', () => {
  test('within seconds, and no further than the lowest level', () => {
    const { levels, times } = run(60, (level) => [120, 80, 50][level]);
    expect(levels).toEqual([1, 2]);
    expect(times[1]).toBeLessThan(6);
  });

  test('on a device whose frames take just as long as a capped display’s', () => {
    expect(run(8, (level) => [1000 / 30, 15, 9][level]).levels).toEqual([1]);
  });

  test('on a slow device that is also capped, and once a cap is lifted', () => {
    expect(
      run(
        8,
        (level) => [60, 30, 20][level],
        () => 30,
      ).levels,
    ).toEqual([1]);
    const cost = (level, second) => (second < 15 ? 8 : [30, 15, 9][level]);
    expect(run(21, cost, (second) => (second < 10 ? 30 : 60)).levels).toEqual([1]);
  });
});

describe('quality steps back up', () => {
  test('once the device has cooled', () => {
    expect(run(60, (_, second) => (second < 10 ? 45 : 8)).levels).toEqual([1, 2, 1, 0]);
  });

  test('ever more seldom where the better level does not hold', () => {
    const { levels, times } = run(3600, (level) => [26, 14, 9][level]);
    expect(levels).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
    expect(times.filter((at) => at > 300)).toHaveLength(4);
  });
});

describe('the level above the first', () => {
  const levels = (cost, hertz = 60) => run(60, cost, () => hertz, -1);

  test('is reached after smooth seconds, and not before', () => {
    const { levels: steps, times } = levels(() => 5);
    expect(steps).toEqual([-1]);
    expect(times[0]).toBeGreaterThan(8);
  });

  test('is left by a device that cannot keep it up, and tried ever more seldom', () => {
    expect(levels((level) => (level < 0 ? 30 : 10)).levels).toEqual([-1, 0, -1, 0]);
  });

  test('is not reached on a capped display, whose frames prove little', () => {
    expect(levels(() => 5, 30).levels).toEqual([]);
  });
});
