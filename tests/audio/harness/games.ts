import { apply } from '../../../src/core/apply';
import { Cover, newGame, PLAIN_RULES } from '../../../src/core/game';
import { allCells, areaOf } from '../../../src/core/grid';
import { MINED, randomMines } from '../../../src/core/layout';
import { PRESETS } from '../../../src/core/levels';
import { sample, seededRandom } from '../../../src/core/random';
import { viewOf } from '../../../src/core/view';
import { laid } from '../../support/boards';

/** The view of a game in play, with only the counts that the music follows filled in. */
export function position({ field = PRESETS.extreme, moves = 1, left, phase = 'playing' } = {}) {
  const view = viewOf(newGame({ ...field, rules: PLAIN_RULES }));
  return {
    ...view,
    phase,
    safeLeft: left ?? view.safeLeft - moves,
    tally: { ...view.tally, openingMoves: moves },
  };
}

/** Each move of a real game as `[view, events]`. A lost game ends on a mine where the last dig would be. */
export function wholeGame(field, seed, ending = 'won') {
  const random = seededRandom(seed);
  const first = Math.floor(areaOf(field) / 2);
  const mines = randomMines(field, first, random);
  let game = laid({ ...field, mines });
  const moves = [[viewOf(game), []]];
  for (const cell of [first, ...sample(allCells(field), Infinity, random)]) {
    if (game.covers[cell] !== Cover.none || (game.clues[cell] === MINED && cell === mines[0])) continue;
    let step = apply(
      game,
      game.clues[cell] === MINED ? { kind: 'mark', cell, mark: 'flag' } : { kind: 'dig', cell },
    );
    if (step.game.phase === 'won' && ending === 'lost') step = apply(game, { kind: 'dig', cell: mines[0] });
    game = step.game;
    moves.push([viewOf(game), step.events]);
    if (game.phase !== 'playing') break;
  }
  return moves;
}

export function opening(size, origin = 0) {
  const cells = Array.from({ length: size }, (_, index) => origin + index);
  return { type: 'opened', cause: 'dig', origin, cells, depths: cells.map((_, index) => Math.sign(index)) };
}

/** One of every effect, as the arguments of the notice that plays it. Cell 15 is in the middle. */
export function everyEffect(view = position()) {
  const event = (...events) => ['view', view, events];
  const cues = ['tap', 'open', 'close', 'hint', 'achievement', 'level-up', 'unlock'];
  return {
    dig: event(opening(1, 15)),
    cascade: event(opening(120, 15)),
    gift: event({ ...opening(1, 15), cause: 'gift' }),
    flag: event({ type: 'marked', cell: 15, mark: 'flag', was: 'none' }),
    unflag: event({ type: 'marked', cell: 15, mark: 'none', was: 'flag' }),
    question: event({ type: 'marked', cell: 15, mark: 'question', was: 'none' }),
    chord: event({ type: 'chorded', cell: 15 }),
    refused: event({ type: 'refused', cell: 15 }),
    lantern: event({ type: 'lantern', cell: 15 }),
    countdown: ['countdown', 2],
    ...Object.fromEntries(cues.map((cue) => [cue, ['cue', cue]])),
    victory: event({ type: 'won', planted: [] }),
    blast: event({ type: 'lost', cell: 15, mines: [1, 5, 9, 12, 20, 24, 28, 29] }),
  };
}
