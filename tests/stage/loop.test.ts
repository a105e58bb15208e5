import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { AutoQuality } from '../../src/stage/auto-quality';
import { cappedPeriod, FrameCap } from '../../src/stage/frame-cap';
import { Loop } from '../../src/stage/loop';

/** Runs a capped loop on a display whose times are rounded and uneven. A frame takes `cost` ms to draw. */
function run(hertz, cost = 0) {
  const random = seededRandom(hertz);
  const autoQuality = new AutoQuality(2, cappedPeriod);
  const drawn = [];
  let [next, refresh, busyUntil] = [null, 0, 0];
  vi.stubGlobal('requestAnimationFrame', (callback) => (next = callback));
  const draw = () => {
    drawn.push(refresh);
    busyUntil = refresh + (cost * hertz) / 1000;
  };
  const loop = new Loop({ canDraw: () => true, interval: () => 0, draw }, new FrameCap());
  loop.autoQuality = autoQuality;
  loop.wake();
  for (; refresh < 20 * hertz; refresh++) {
    if (refresh >= busyUntil) next(Math.round(1000 + (refresh * 1000) / hertz + random() - 0.5));
  }
  const late = drawn.filter((at) => at > 10 * hertz);
  return { gaps: [...new Set(late.slice(1).map((at, place) => at - late[place]))], level: autoQuality.level };
}

test.each([
  [30, 1],
  [60, 1],
  [90, 2],
  [120, 2],
  [144, 3],
])('at %i Hz every frame is %i refreshes after the last, and the quality stays', (hertz, gap) => {
  expect(run(hertz)).toEqual({ gaps: [gap], level: 0 });
  expect(run(hertz, 15)).toEqual({ gaps: [gap], level: 0 });
});

test.each([60, 90, 120, 144])('at %i Hz a slow device still gets a lower quality', (hertz) => {
  expect(run(hertz, 32).level).toBe(2);
});
