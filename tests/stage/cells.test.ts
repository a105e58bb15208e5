import { expect, it } from 'vitest';
import { newGame, PLAIN_RULES } from '../../src/core/game';
import { viewOf } from '../../src/core/view';
import { Cells, Motion, waveDelay } from '../../src/stage/cells';
import { HEALING_SECONDS } from '../../src/stage/healing-times';
import { ScreenEffects } from '../../src/stage/screen-effects';
import { FrameSlot } from '../../src/stage/uniform-slots';
import { board, laid, play } from '../support/boards';

const blank = (width, height) => viewOf(newGame({ width, height, mineCount: 1, rules: PLAIN_RULES }));
const motionsOf = (cells, now) => Array.from(cells.tiles, (_, cell) => cells.motionOf(cell, now));

it('rolls a cascade outward, and ends up as a resumed game would', () => {
  const { game, events } = play(laid(board('.....*.')), 'dig 0,0');
  const [played, resumed] = [new Cells(), new Cells()];
  played.show(viewOf(game), events, 10, false);
  resumed.show(viewOf(game), [], 10, false);
  expect(Array.from(played.starts).slice(0, 5)).toEqual([10, 10.04, 10.08, 10.12, 10.16]);
  expect(motionsOf(played, 10)).toEqual([1, 1, 1, 1, 1, 0, 0]);
  expect(motionsOf(played, 11)).toEqual(motionsOf(resumed, 10));
  expect(waveDelay(99, 99)).toBeLessThan(0.5);
});

it('raises the new rows of a field that grows within a scene, and of no other', () => {
  const cells = new Cells();
  const frame = new Float32Array(24);
  const ungrownAt = (now) => {
    cells.advanceGrowth(now, false, frame);
    return frame[FrameSlot.ungrown];
  };
  cells.show(blank(2, 2), [], 0, false);
  cells.show(blank(2, 3), [], 0, true);
  expect(new Set(motionsOf(cells, 0))).toEqual(new Set([Motion.rising]));
  expect(cells.growth).toMatchObject({ width: 2, height: 2 });
  // It is level before the turf rests, when the stage may stop drawing.
  expect([0, 0.4, cells.restsAt].map(ungrownAt)).toEqual([1, 0.25, 0]);
  cells.show(blank(2, 4), [], 0, false);
  expect(ungrownAt(0)).toBe(0);
  expect(new Set(motionsOf(cells, 0))).toEqual(new Set([Motion.still]));
});

it('forgets moving turf and lanterns during a pause', () => {
  const { game, events } = play(laid(board('L...*.'), { sight: 12 }), 'dig 0,0');
  const cells = new Cells();
  cells.show(viewOf(game), events, 0, false);
  expect(cells.lampAt(0, 0)).toBeGreaterThan(0.9);
  cells.show(viewOf(game, true), [], 0, true);
  expect([cells.lampAt(0, 0), cells.lanterns.size, ...motionsOf(cells, 0)].some(Boolean)).toBe(false);
});

it('flashes at most three times a second, however fast games are lost', () => {
  const screenEffects = new ScreenEffects();
  const frame = new Float32Array(20);
  let flashes = 0;
  for (let step = 0; step < 600; step++) {
    const before = frame[FrameSlot.flash];
    if (step % 6 === 0) screenEffects.clear();
    if (step % 6 === 3) screenEffects.blast(1, 1);
    screenEffects.advance(1 / 60, { shake: true, reducedMotion: false }, frame);
    if (frame[FrameSlot.flash] > before) flashes++;
  }
  expect(flashes).toBeGreaterThan(10);
  expect(flashes).toBeLessThanOrEqual(30);
});

it('heals within a second of the move that finishes a cell, and withers when the flag is lifted', () => {
  const cells = new Cells();
  let step = play(laid(board('.*..', '....')), 'dig 0,0', 'dig 0,1', 'dig 1,1');
  const show = (now, paused = false) => cells.show(viewOf(step.game, paused), step.events, now, now > 0);
  show(0);
  expect(cells.healing.isAlive(0)).toBe(false);
  step = play(step.game, 'flag 1,0');
  show(10);
  expect(cells.healing.isAlive(0)).toBe(true);
  expect(cells.healing.starts[0]).toBeGreaterThanOrEqual(10);
  expect(cells.healing.starts[0] + HEALING_SECONDS.heal).toBeLessThan(11);
  expect(cells.restsAt).toBeGreaterThan(cells.healing.starts[0] + HEALING_SECONDS.heal);

  // A pause hides it, and it comes back without healing again.
  step = { ...step, events: [] };
  show(20, true);
  expect(cells.healing.states.some(Boolean)).toBe(false);
  show(30);
  expect([cells.healing.isAlive(0), cells.restsAt < 0]).toEqual([true, true]);

  step = play(step.game, 'none 1,0');
  show(40);
  expect([cells.healing.isAlive(0), cells.healing.starts[0]]).toEqual([false, 40]);
});

it('leaves turf that has risen standing while other turf moves', () => {
  const cells = new Cells();
  cells.show(blank(2, 1), [], 0, false);
  cells.show(blank(4, 1), [], 0, true);
  const { game, events } = play(laid(board('.*..')), 'dig 0,0');
  cells.show(viewOf(game), events, 10, true);
  expect(motionsOf(cells, 10)).toEqual([Motion.leaving, Motion.still, Motion.still, Motion.still]);
});
