import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsToHeal, healingAt } from '../../src/core/healing';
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

test('a change heals nothing outside `cellsToHeal`, which for one cell is its three by three', () => {
  const field = { width: 5, height: 4, rules: { flags: true, sight: null } };
  const tile = fc.constantFrom(...Array.from('012.FX#', (letter) => TILE_LETTERS.indexOf(letter)));
  const phase = fc.constantFrom('playing', 'playing', 'playing', 'won', 'lost');
  const changes = fc.array(fc.tuple(fc.nat(19), tile), { maxLength: 3 });
  const anyTiles = fc.array(tile, { minLength: 20, maxLength: 20 });
  const isCovered = (tiles, changed, phases) => {
    const [before, view] = phases.map((one) => ({ ...field, phase: one, tiles: Uint8Array.from(tiles) }));
    for (const [cell, next] of changed) view.tiles[cell] = next;
    const listed = cellsToHeal(before, view);
    return tiles.every(
      (_, cell) => listed.includes(cell) || healingAt(before, cell) === healingAt(view, cell),
    );
  };
  fc.assert(fc.property(anyTiles, changes, fc.tuple(phase, phase), isCovered), { seed: 1, numRuns: 500 });

  const closed = { ...field, phase: 'playing', tiles: new Uint8Array(20).fill(9) };
  const dug = { ...closed, tiles: closed.tiles.map((one, cell) => (cell === 6 ? 1 : one)) };
  expect(cellsToHeal(closed, dug).sort((a, b) => a - b)).toEqual([0, 1, 2, 5, 6, 7, 10, 11, 12]);
});
