import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { newGame, PLAIN_RULES } from '../../src/core/game';
import { rowsOf, viewOf } from '../../src/core/view';
import { diffViews } from '../../src/protocol/patch';
import { PredictedView } from '../../src/protocol/predicted-view';

/** A 5×3 field opened at its left, and a server for it that answers when told to. */
function field() {
  let game = newGame({ width: 5, height: 3, mineCount: 2, rules: PLAIN_RULES });
  game = apply(apply(game, { kind: 'lay', mines: [3, 14], lanterns: [] }).game, {
    kind: 'start',
    cell: 0,
  }).game;
  const predicted = new PredictedView(viewOf(game));
  function answer(move, serial) {
    const step = apply(game, move);
    if (!step) return predicted.forget(serial);
    const patch = diffViews(viewOf(game), viewOf(step.game));
    game = step.game;
    return predicted.confirm({ patch, events: step.events }, serial);
  }
  return { predicted, answer, truth: () => viewOf(game) };
}

const flag = (cell, mark = 'flag') => ({ kind: 'mark', cell, mark });

test('a flag shows and sounds at once, and not again when the server agrees', () => {
  const { predicted, answer } = field();
  expect(predicted.expect(0, flag(3))).toEqual([{ type: 'marked', cell: 3, mark: 'flag', was: 'none' }]);
  expect([rowsOf(predicted.view)[0], predicted.view.minesLeft]).toEqual(['001F.', 1]);
  expect(answer(flag(3), 0)).toEqual([]);
  expect([rowsOf(predicted.view)[0], predicted.view.minesLeft]).toEqual(['001F.', 1]);
});

test('a refused flag is taken back, and one on a cell that the partner opens gives way', () => {
  const { predicted, answer } = field();
  predicted.expect(0, flag(3));
  predicted.expect(1, flag(4));
  predicted.forget(0);
  answer({ kind: 'dig', cell: 4 }, null);
  expect([rowsOf(predicted.view)[0], predicted.view.minesLeft]).toEqual(['001.1', 2]);
});

test('digs and chords sink the cells that they will open, until the answer', () => {
  const { predicted, answer } = field();
  const moves = [{ kind: 'chord', cell: 8 }, flag(3), flag(14), { kind: 'chord', cell: 8 }];
  predicted.expect(0, moves[0]);
  expect(predicted.digging).toEqual([]);
  answer(moves[0], 0);
  predicted.expect(9, { kind: 'dig', cell: 4 });
  expect(predicted.digging).toEqual([4]);
  predicted.forget(9);
  for (const serial of [1, 2, 3]) predicted.expect(serial, moves[serial]);
  expect(predicted.digging).toEqual([4, 9]);
  for (const serial of [1, 2, 3]) answer(moves[serial], serial);
  expect(predicted.digging).toEqual([]);
});

test('whatever two players do, and however late the answers, the prediction ends as the server’s view', () => {
  const cell = fc.nat(14);
  const move = fc.oneof(
    fc.record({ kind: fc.constantFrom('dig', 'chord'), cell }),
    fc.record({ kind: fc.constant('mark'), cell, mark: fc.constantFrom('none', 'flag', 'question') }),
  );
  const agrees = fc.property(fc.array(fc.tuple(move, fc.boolean())), (moves) => {
    const { predicted, answer, truth } = field();
    for (const [serial, [next, isOwn]] of moves.entries()) if (isOwn) predicted.expect(serial, next);
    for (const [serial, [next, isOwn]] of moves.entries()) answer(next, isOwn ? serial : null);
    expect([predicted.view, predicted.digging]).toEqual([truth(), []]);
  });
  fc.assert(agrees, { seed: 8 });
});
