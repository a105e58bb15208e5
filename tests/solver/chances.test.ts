import { expect, test } from 'vitest';
import { TILE_LETTERS } from '../../src/core/view';
import { chancesToShow } from '../../src/solver/chances';
import { probabilitiesOf } from '../../src/solver/probabilities';

function chancesIn(mineCount, ...rows) {
  const tiles = Uint8Array.from(rows.join(''), (letter) => TILE_LETTERS.indexOf(letter));
  const position = { width: rows[0].length, height: rows.length, mineCount, tiles };
  const { probabilities, rest } = chancesToShow(position, probabilitiesOf(position).value);
  return [[...probabilities], rest];
}

test('only cells beside numbers keep their figure, and the rest share one, flagged or not', () => {
  const half = expect.closeTo(0.5);
  expect(chancesIn(2, '1...', '1F.F')).toEqual([[-1, half, -1, -1, -1, half, -1, -1], expect.closeTo(0.25)]);
});

test('there is no rest where every closed cell is beside a number', () => {
  expect(chancesIn(1, '1.', '1.')[1]).toBeNull();
});
