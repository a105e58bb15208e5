import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { placementsOf } from '../../src/core/game';
import { PRESETS } from '../../src/core/levels';
import { seededRandom } from '../../src/core/random';
import { viewOf } from '../../src/core/view';
import { nextMoves } from '../../src/solver/bot';
import { generateNoGuess } from '../../src/solver/generate';
import { laid } from '../support/boards';
import { position } from '../support/positions';

test.each(Object.entries(PRESETS))('wins %s under the real rules, with only right flags', (_, field) => {
  const mines = generateNoGuess(field, 0, seededRandom(1));
  let game = laid({ ...field, mines });
  for (let moves = [{ kind: 'dig', cell: 0 }]; moves.length > 0; moves = nextMoves(viewOf(game))) {
    for (const move of moves) game = apply(game, move)?.game ?? game;
  }
  expect(game.phase).toBe('won');
  expect(mines).toEqual(expect.arrayContaining(placementsOf(game)));
});

test('lifts a wrong flag before digging, and leaves the dark alone', () => {
  expect(nextMoves(position(1, '1.F', '11#'))).toEqual([
    { kind: 'mark', cell: 1, mark: 'flag' },
    { kind: 'mark', cell: 2, mark: 'none' },
    { kind: 'dig', cell: 2 },
  ]);
});

test('has no move at a coin toss or a contradiction', () => {
  expect(nextMoves(position(1, '.1.'))).toEqual([]);
  expect(nextMoves(position(1, '0.1'))).toEqual([]);
});
