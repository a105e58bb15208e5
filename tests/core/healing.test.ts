import { expect, test } from 'vitest';
import { healingAt } from '../../src/core/healing';
import { TILE_LETTERS } from '../../src/core/view';

/** Rows of tiles as rows of `w`orking, `f`inished and `o`pening ground. */
function healed(text, { phase = 'playing', flags = true } = {}) {
  const rows = text.split(' ');
  const tiles = Uint8Array.from(rows.join(''), (letter) => TILE_LETTERS.indexOf(letter));
  const view = { width: rows[0].length, height: rows.length, tiles, phase, rules: { flags, sight: null } };
  return rows
    .map((row, y) => row.replace(/./g, (_, x) => '-wfo'[healingAt(view, y * view.width + x)]))
    .join(' ');
}

test.each([
  ['a number with its flags is finished', '01F 011', {}, 'of- off'],
  ['an unflagged closed neighbour is work', '1F 1.', {}, 'w- w-'],
  ['so is a question mark', '1? 11', {}, 'w- ww'],
  ['too many flags are work', '1F 2F', {}, 'w- f-'],
  ['too few flags are work', '2F 11', {}, 'w- ff'],
  ['the dark may hide anything', '1F 1#', {}, 'w- w-'],
  ['a crater that was survived counts as a flag', '2X 2F', {}, 'f- f-'],
  ['the mine that ends a game finishes nothing', '1X 11', { phase: 'lost' }, 'w- ww'],
  ['nor do the mines that a loss shows', '1* 11', { phase: 'lost' }, 'w- ww'],
  ['what had healed stays healed after a loss', '1F 11', { phase: 'lost' }, 'f- ff'],
  ['without flags, a number with nothing left to dig is finished', '1. 2.', { flags: false }, 'w- f-'],
  ['and stays so after a loss', '2* 2X', { flags: false, phase: 'lost' }, 'f- f-'],
  ['but not beside the dark', '2. 2#', { flags: false }, 'w- w-'],
  ['a win finishes everything', '01X 011', { phase: 'won' }, 'of- off'],
])('%s', (_, rows, options, expected) => {
  expect(healed(rows, options)).toBe(expected);
});
