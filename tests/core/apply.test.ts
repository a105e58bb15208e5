import { describe, expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { newGame, PLAIN_RULES } from '../../src/core/game';
import { rowsOf, viewOf } from '../../src/core/view';
import { board, laid, play } from '../support/boards';

const after = (rows, moves) =>
  rowsOf(viewOf(play(laid(board(...rows.split(' '))), ...moves.split('; ')).game)).join(' ');

describe('what a move leaves on the field', () => {
  test.each([
    ['a number opens alone', '*.. ... ..*', 'dig 1,1', '... .2. ...'],
    [
      'a cascade crosses a corner',
      '...*. ..... ..... *.... .....',
      'dig 0,0',
      '001.. 00111 11000 .1000 .1000',
    ],
    ['a cascade leaves a flag alone', '....* .....', 'flag 1,1; dig 0,0', '0001. 0F01.'],
    ['a cascade opens a question mark', '....* .....', 'question 1,1; dig 0,0', '0001. 0001.'],
    ['nothing wraps around a wide field', '..*.. ..*.*', 'dig 0,0', '02... 02...'],
    ['nothing wraps around a tall field', '.. .. ** .. .*', 'dig 1,0', '00 22 .. .. ..'],
    ['a flag blocks a dig', '*.. ..*', 'flag 0,0; dig 0,0', 'F.. ...'],
    ['a question mark does not', '*.. ..*', 'question 1,0; dig 1,0', '.2. ...'],
    ['an open cell takes no mark', '*.. ..*', 'dig 1,0; flag 1,0', '.2. ...'],
    ['a flag set twice stays', '*.. ..*', 'flag 0,0; flag 0,0', 'F.. ...'],
    ['a chord opens the other neighbours', '*..* ....', 'dig 1,0; flag 0,0; chord 1,0', 'F11. 111.'],
    ['a chord with too few flags opens nothing', '*..* ....', 'dig 1,0; chord 1,0', '.1.. ....'],
    ['nor with too many', '*..* ....', 'dig 1,0; flag 0,0; flag 0,1; chord 1,0', 'F1.. F...'],
    ['nor on a question mark', '*..* ....', 'dig 1,0; question 0,0; chord 1,0', '?1.. ....'],
    ['a chord past a wrong flag sets off the mine', '*..* ....', 'dig 1,0; flag 0,1; chord 1,0', 'X11* !11.'],
    ['a loss keeps the right flags', '*.*.* .....', 'flag 0,0; flag 1,0; dig 2,0', 'F!X.* .....'],
    ['a win plants the missing flags', '...* ...*', 'question 3,0; dig 0,0', '002F 002F'],
  ])('%s', (_name, rows, moves, expected) => {
    expect(after(rows, moves)).toBe(expected);
  });
});

test('the counter goes negative, and a pause hides every cell', () => {
  const { game } = play(laid(board('*..', '...')), 'dig 1,0', 'flag 0,1', 'flag 1,1', 'flag 2,1');
  expect(viewOf(game).minesLeft).toBe(-2);
  expect(rowsOf(viewOf(game, true))).toEqual(['###', '###']);
});

test('a flag, or a dig on one, does not begin the game', () => {
  const { game } = play(
    newGame({ width: 9, height: 9, mineCount: 10, rules: PLAIN_RULES }),
    'flag 0,0',
    'dig 0,0',
  );
  expect(game).toMatchObject({ phase: 'ready', clues: null });
});

test('events tell of a chord, its cells and their depths, and of a refusal', () => {
  const game = laid(board('*...*', '.....', '....*'));
  expect(play(game, 'dig 1,0', 'chord 1,0').events).toEqual([{ type: 'refused', cell: 1 }]);
  const [chorded, opened] = play(game, 'dig 1,0', 'flag 0,0', 'chord 1,0').events;
  expect(chorded).toEqual({ type: 'chorded', cell: 1 });
  expect(opened.cells.filter((_, index) => opened.depths[index] === 0)).toEqual([2, 5, 6, 7]);
  expect(opened.depths[opened.cells.indexOf(10)]).toBe(2);
});

test.each([
  ['a cell off the field', { kind: 'dig', cell: 6 }],
  ['a fraction of a cell', { kind: 'dig', cell: 0.5 }],
  ['a second layout', { kind: 'lay', mines: [1], lanterns: [] }],
  ['a start on a mine', { kind: 'start', cell: 0 }],
  ['a gift before play', { kind: 'gift', cell: 1 }],
])('the rules refuse %s', (_name, action) => {
  expect(apply(laid(board('*..', '...')), action)).toBeNull();
});

test('without flags, marks and chords are refused', () => {
  const { game } = play(laid(board('*..', '..*'), { flags: false }), 'dig 1,0');
  for (const move of ['flag 0,0', 'question 0,0', 'chord 1,0']) expect(play(game, move)).toBeNull();
});

describe('under a sight rule', () => {
  const night = laid(board('*.*.*.*.*.*.*', '.L...........', '*.*.*.*.*.*.*'), { sight: 12 });
  const rows = (...moves) => rowsOf(viewOf(play(night, ...moves).game));

  test('all shows before the first dig, and after the end', () => {
    expect(rows('flag 0,0').join('')).not.toContain('#');
    expect(rows('dig 3,1', 'dig 2,0').join('')).not.toContain('#');
  });

  test('a cell shows at a squared distance of 10 and not at 13', () => {
    expect(rows('dig 7,0')).toEqual(['####...2...##', '####.......##', '#####.....###']);
  });

  test.each(['dig 12,0', 'flag 12,0', 'chord 12,0'])('%s in the dark only moves the light', (move) => {
    const { game, events } = play(night, 'dig 3,1', move);
    expect([game.phase, game.light, events, game.covers[12]]).toEqual(['playing', 12, [], 0]);
  });

  test('a chord that would reach into the dark opens nothing until the light is there', () => {
    const ready = ['dig 3,0', 'flag 2,0', 'flag 4,0', 'dig 6,1'];
    expect(play(night, ...ready, 'chord 3,0').events).toEqual([]);
    expect(play(night, ...ready, 'chord 3,0', 'chord 3,0').events[0].type).toBe('chorded');
  });

  test('a lantern lights radius 2 for good', () => {
    expect(play(night, 'dig 1,1').events.at(-1)).toEqual({ type: 'lantern', cell: 14 });
    expect(rows('dig 1,1', 'dig 12,1')).toEqual(['....#####....', '.4..#####....', '....#####....']);
  });

  test('a cascade tells nothing of the cells that it opens in the dark', () => {
    const { events, game } = play(laid(board('..........*.'), { sight: 12 }), 'dig 0,0');
    expect([events[0].cells, game.safeLeft]).toEqual([[0, 1, 2, 3], 1]);
  });
});
