import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { cellUnder, HOLD_MS, Page, TOOLBAR_TOP } from './page';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const MIDDLE = { x: 160, y: 288 };
const dig = (point) => ({ kind: 'dig', cell: cellUnder(point) });
const mark = (point, wanted) => ({ kind: 'mark', cell: cellUnder(point), mark: wanted });
const beside = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const step = fc.record({
  wait: fc.constantFrom(0, 20, 20, 60, 60, 150, 450, 900),
  // A finger that is up lands; one that is down does as `kind` says.
  finger: fc.constantFrom(0, 0, 0, 0, 0, 1, 2),
  kind: fc.constantFrom('up', 'up', 'up', 'up', 'up', 'wobble', 'drag', 'cancel', 'panel', 'pause'),
  point: fc.oneof(
    fc.record({ x: fc.integer({ min: 130, max: 200 }), y: fc.integer({ min: 260, max: 320 }) }),
    fc.record({ x: fc.integer({ min: 20, max: 340 }), y: fc.integer({ min: 560, max: 700 }) }),
  ),
});

/** Plain taps are mixed in, or a lone one would hardly ever follow another. Each part ends with all fingers up. */
const tap = step.map((first) => [first, { ...first, wait: 40, kind: 'up' }]);
const parts = fc.array(fc.oneof(tap, tap, fc.array(step, { minLength: 2 })), { minLength: 5 });

function withLifts(steps) {
  const down = new Set();
  for (const { finger, kind } of steps) {
    if (!down.has(finger)) down.add(finger);
    else if (kind === 'up' || kind === 'cancel') down.delete(finger);
  }
  return [...steps, ...[...down].map((finger) => ({ wait: 20, finger, kind: 'up' }))];
}

/** Plays the steps, and returns each gesture with the digs that it caused. */
function play(steps) {
  const page = new Page();
  const gestures = [];
  const down = new Map();
  for (const { wait, finger, kind, point } of steps) {
    const sent = page.moves.length;
    page.wait(wait);
    if (down.size === 0) {
      const isClear = !page.panel && !page.isPaused && point.y < TOOLBAR_TOP - 12;
      gestures.push({ point, at: Date.now(), isClear, fingers: 0, isBroken: false, digs: [] });
    }
    const gesture = gestures.at(-1);
    const from = down.get(finger);
    if (!from) {
      gesture.fingers++;
      down.set(finger, point);
      page.down(finger, point);
    } else if (kind === 'up' || kind === 'cancel') {
      down.delete(finger);
      page[kind](finger);
      gesture.endedAt = Date.now();
    } else if (kind === 'panel') page.showPanel();
    else if (kind === 'pause') Object.assign(page, { isPaused: true }).showPanel();
    else page.move(finger, beside(from, kind === 'drag' ? 40 : 3));
    gesture.isBroken ||= from !== undefined && kind !== 'up' && kind !== 'wobble';
    gesture.digs.push(...page.moves.slice(sent).filter((move) => move.kind !== 'mark'));
  }
  return gestures;
}

const isLoneStillTap = ({ fingers, isBroken, at, endedAt }) =>
  fingers === 1 && !isBroken && endedAt - at < HOLD_MS;

test('nothing digs but a lone, still tap on the open field, and such a tap always does', () => {
  const seen = { digs: 0, crowds: 0, secondTaps: 0 };
  fc.assert(
    fc.property(parts, (all) => {
      const gestures = play(all.flatMap(withLifts));
      for (const [index, gesture] of gestures.entries()) {
        const last = gestures[index - 1];
        const isSoon = last !== undefined && gesture.at - last.endedAt < 400;
        const isTap = isLoneStillTap(gesture) && gesture.isClear;
        // The first tap closed a panel, resumed or hit a button, and had no tap just before it.
        const isSecond =
          isSoon &&
          isLoneStillTap(last) &&
          (last.point.y >= TOOLBAR_TOP || (!last.isClear && last.point.y < 400)) &&
          !(last.at - gestures[index - 2]?.endedAt < 400) &&
          apart(last.point, gesture.point) < 60;
        if (!isTap || isSecond) expect(gesture.digs).toEqual([]);
        else if (!isSoon) expect(gesture.digs).toEqual([dig(gesture.point)]);
        seen.digs += gesture.digs.length;
        seen.crowds += Number(gesture.fingers > 1);
        seen.secondTaps += Number(isTap && isSecond);
      }
    }),
    { seed: 13, numRuns: 600 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('fast taps on different cells all count, however fast', () => {
  const cells = fc.uniqueArray(fc.integer({ min: 0, max: 47 }), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(cells, fc.integer({ min: 0, max: 200 }), (wanted, gap) => {
      const page = new Page();
      const points = wanted.map((cell) => ({ x: (cell % 6) * 64 + 32, y: Math.floor(cell / 6) * 64 + 32 }));
      for (const point of points) page.tap(point, gap);
      expect(page.moves).toEqual(points.map(dig));
    }),
    { seed: 13 },
  );
});

test('a resting finger that becomes half of a pinch zooms, and its flag is taken back', () => {
  const page = new Page();
  page.down(0, MIDDLE);
  page.wait(HOLD_MS + 50);
  page.down(1, beside(MIDDLE, 100));
  page.move(0, beside(MIDDLE, -50));
  page.up(0);
  page.up(1);
  expect(page.moves).toEqual([mark(MIDDLE, 'flag'), mark(MIDDLE, 'none')]);
  expect(page.zooms).toBe(1);
});

test('a flag stays when the other thumb only lands too early', () => {
  const page = new Page();
  page.down(0, MIDDLE);
  page.wait(HOLD_MS + 50);
  page.down(1, beside(MIDDLE, 100));
  page.move(0, beside(MIDDLE, 2));
  page.up(0);
  page.up(1);
  expect(page.moves).toEqual([mark(MIDDLE, 'flag')]);
});

test('a double tap that slips over the edge of its cell digs only the first', () => {
  const page = new Page();
  page.tap({ x: 185, y: 288 });
  page.tap({ x: 200, y: 288 }, 120);
  expect(page.moves).toEqual([dig(MIDDLE)]);
});

test('a run of taps that closes a panel never digs, until the finger rests', () => {
  const page = new Page();
  page.showPanel();
  for (let taps = 0; taps < 5; taps++) page.tap(MIDDLE, 200);
  expect([page.clicks, page.moves]).toEqual([['panel'], []]);
  page.tap(MIDDLE, 450);
  expect(page.moves).toEqual([dig(MIDDLE)]);
});

test('a button takes one tap of two, and a panel that appears under a finger takes none', () => {
  const page = new Page();
  const onToolbar = { x: 100, y: 680 };
  page.tap(onToolbar);
  page.tap(onToolbar, 100);
  page.wait(600);
  page.down(0, onToolbar);
  page.showPanel();
  page.up(0);
  expect(page.clicks).toEqual(['toolbar']);
});

test('a hold on tiles too small to aim at zooms', () => {
  const page = Object.assign(new Page(), { tileWidth: 13 });
  page.down(0, MIDDLE);
  page.wait(HOLD_MS + 50);
  page.up(0);
  expect([page.moves, page.zooms]).toEqual([[], 1]);
});
