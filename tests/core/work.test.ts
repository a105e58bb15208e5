import { expect, test } from 'vitest';
import { TILE_LETTERS, viewOf } from '../../src/core/view';
import { nextWork, workOf } from '../../src/core/work';
import { board, laid, play } from '../support/boards';

function viewFrom(text, { phase = 'playing', flags = true } = {}) {
  const rows = text.split(' ');
  const tiles = Uint8Array.from(rows.join(''), (letter) => TILE_LETTERS.indexOf(letter));
  return { width: rows[0].length, height: rows.length, tiles, phase, rules: { flags, sight: null } };
}

/** Each cell as work for `n`ow, for `l`ater, or `w`alled in. */
test.each([
  ['a number and the closed cells beside it', '1.. 1?.', {}, 'nnl nnl'],
  ['flags and finished numbers are no work', '01F 011', {}, '--- ---'],
  ['too many flags are work', '1F 2F', {}, 'n- --'],
  ['so is what a cascade left behind a flag', '000 00F', {}, '-nn -n-'],
  ['cells behind a wall of flags', '2F.. 2F..', {}, '--ww --ww'],
  ['a gap in the wall leads to them', '2F.. 2...', {}, 'n-ll nnll'],
  ['the dark is no work', '1## 1F#', {}, '--- ---'],
  ['a lit closed cell beside it is', '1.# 1##', {}, 'nn- n--'],
  ['no wall is known to go on in the dark', '2F.# 2F.#', {}, '--l- --l-'],
  ['without flags, a finished number has only mines left', '1.1. 111.', { flags: false }, '--nn --nn'],
  ['there is none before the first dig', '.. ..', { phase: 'ready' }, 'll ll'],
  ['nor after a loss', '1X 1.', { phase: 'lost' }, '-- -l'],
])('%s', (_, text, options, expected) => {
  const work = [...workOf(viewFrom(text, options))];
  expect(text.replace(/\S/g, () => '-lwn'[work.shift()])).toBe(expected);
});

test('walled cells are gone to only when no number has work', () => {
  expect(nextWork(workOf(viewFrom('.1F. 11F.')))).toEqual([0, 1, 4, 5]);
  expect(nextWork(workOf(viewFrom('02F. 02F.')))).toEqual([3, 7]);
});

test('at Night, work that the light has left is not shown', () => {
  const { game } = play(laid(board('*..........*', '............'), { sight: 2 }), 'dig 1,0');
  expect(nextWork(workOf(viewOf(game)))).toContain(1);
  expect(nextWork(workOf(viewOf(play(game, 'dig 9,0').game)))).toEqual([]);
});
