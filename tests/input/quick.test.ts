import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { plainMovesOf } from '../../src/core/certain-mines';
import { isOver, placementsOf } from '../../src/core/game';
import { allCells } from '../../src/core/grid';
import { sample, seededRandom } from '../../src/core/random';
import { rowsOf, viewOf } from '../../src/core/view';
import { mainMove } from '../../src/input/moves';
import { Taps } from '../../src/input/taps';
import { board, laid, play } from '../support/boards';

const QUICK = { controls: 'quick', flagging: false, questionMarks: true };
const LEDGE = board('**..*', '.....', '.....');
/** The numbers under the top row: 2 2 1 1 1. */
const opened = (rules) => play(laid(LEDGE, rules), 'dig 1,2').game;
const tap = (game, cell, settings = QUICK) => apply(game, mainMove(viewOf(game), cell, settings));
const topRow = (game) => rowsOf(viewOf(game))[0];

test('a number flags its certain mines as one click, over a question mark too', () => {
  const before = play(opened(), 'question 1,0').game;
  const { game, events } = tap(before, 5);
  expect(topRow(game)).toBe('FF...');
  expect(events).toMatchObject([
    { type: 'marked', cell: 0, mark: 'flag', was: 'none' },
    { type: 'marked', cell: 1, mark: 'flag', was: 'question' },
  ]);
  expect(game.tally).toEqual({ ...before.tally, clicks: 3, moves: 3 });
  expect(placementsOf(game)).toEqual([0, 1]);
  expect(topRow(tap(game, 6).game)).toBe('FF1..');
});

test('it knows no more than the one number, and a classic chord never flags', () => {
  expect(topRow(tap(opened(), 6).game)).toBe('.....');
  expect(topRow(play(opened(), 'flagAround 1,1').game)).toBe('.....');
  expect(tap(opened(), 5, { ...QUICK, controls: 'classic' }).events).toEqual([{ type: 'refused', cell: 5 }]);
});

test('a crater counts as a flag', () => {
  const game = play(opened({ armour: 1 }), 'dig 0,0').game;
  expect(topRow(tap(game, 5).game)).toBe('XF...');
});

test('it does nothing without flags, and in the dark it only moves the light', () => {
  expect(tap(opened({ flags: false }), 5).events).toEqual([]);
  expect(apply(opened({ flags: false }), { kind: 'flagAround', cell: 5 })).toBeNull();

  const night = opened({ sight: 4 });
  expect(rowsOf(viewOf(night))[0].slice(0, 2)).toBe('#.');
  expect(mainMove(viewOf(night), 5, QUICK).kind).toBe('chord');
  expect(play(night, 'flagAround 0,1')).toMatchObject({ game: { light: 5 }, events: [] });
});

test('in any position it flags only mines, and the same cells as the marks that go online', () => {
  let planted = 0;
  const agrees = fc.property(fc.nat(), fc.constantFrom(null, 12), (seed, sight) => {
    const random = seededRandom(seed);
    const cells = allCells({ width: 7, height: 6 });
    const mines = sample(cells, 9, random);
    let game = laid({ width: 7, height: 6, mines }, { sight, armour: 9 });
    for (let turn = 0; turn < 120 && !isOver(game); turn++) {
      const [cell] = sample(cells, 1, random);
      const move = mainMove(viewOf(game), cell, { ...QUICK, flagging: random() < 0.2 });
      const step = apply(game, move);
      if (move.kind === 'flagAround') {
        const flagged = step.events.map((event) => event.cell);
        expect(flagged).toEqual(plainMovesOf(viewOf(game), move).map((mark) => mark.cell));
        expect(mines).toEqual(expect.arrayContaining(flagged));
        planted += flagged.length;
      }
      game = step.game;
    }
  });
  fc.assert(agrees, { seed: 16, numRuns: 100 });
  expect(planted).toBeGreaterThan(50);
});

/** Taps on square cells of 60 px; each is `[x, y, ms]`. */
function touch(start, settings, ...presses) {
  let game = start;
  const taps = new Taps({
    camera: { locate: () => ({ tileWidth: 60 }) },
    view: () => viewOf(game),
    settings: () => ({ ...QUICK, ...settings }),
    send: (move) => ({ game } = apply(game, move)),
  });
  for (const [x, y, at] of presses)
    taps.tap(Math.floor(y / 60) * 5 + Math.floor(x / 60), { x, y }, at, at + 40);
  return game;
}

test.each([
  ['in place', [52, 90], {}],
  ['over the edge, on a number that would chord', [66, 90], {}],
  ['on a new flag, with the flag switch on', [52, 50], { flagging: true }],
])('the second half of a double tap does nothing: %s', (_, second, settings) => {
  const game = touch(opened(), settings, [52, 90, 0], [...second, 200]);
  expect([topRow(game), game.tally.clicks]).toEqual(['FF...', 2]);
});

test('a fast tap that is aimed at the next number acts', () => {
  expect(topRow(touch(opened(), {}, [30, 90, 0], [90, 90, 200]))).toBe('FF1..');
});

test('without flags, a tap on a number is no click', () => {
  expect(touch(opened({ flags: false }), {}, [30, 90, 0]).tally.clicks).toBe(1);
});
