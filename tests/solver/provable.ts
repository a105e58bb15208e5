// What can be proved in a position of any size, by a search that shares no code with the solver.
import { allCells, neighbours } from '../../src/core/grid';
import { Tile } from '../../src/core/view';

/** The mines of some layout that fits the numbers and the count and has the `given` cells as given, or null. */
export function layoutWith(position, given) {
  const { tiles, mineCount } = position;
  const values = Array.from(tiles, (tile) => (tile <= 8 ? 0 : tile === Tile.blown ? 1 : -1));
  for (const [cell, isMine] of given) values[cell] = Number(isMine);
  const numbers = allCells(position)
    .filter((cell) => tiles[cell] <= 8)
    .map((cell) => ({ wanted: tiles[cell], cells: neighbours(position, cell) }));
  const numbersAt = allCells(position).map(() => []);
  for (const number of numbers) for (const cell of number.cells) numbersAt[cell].push(number);
  const fits = ({ wanted, cells }) => {
    const count = (value) => cells.filter((cell) => values[cell] === value).length;
    return count(1) <= wanted && count(1) + count(-1) >= wanted;
  };
  if (!numbers.every(fits)) return null;

  // Cells that numbers link are searched together. Each such group can hold some totals of mines.
  const left = new Set(allCells(position).filter((cell) => values[cell] < 0 && numbersAt[cell].length > 0));
  const free = allCells(position).filter((cell) => values[cell] < 0 && !left.has(cell));
  const fixed = allCells(position).filter((cell) => values[cell] === 1);
  let totals = new Map([[fixed.length, fixed]]);
  for (const start of left) {
    const group = [start];
    left.delete(start);
    for (const cell of group)
      for (const { cells } of numbersAt[cell]) group.push(...cells.filter((next) => left.delete(next)));
    const ways = new Map();
    const extend = (place, mines) => {
      if (place === group.length) return void ways.set(mines.length, mines);
      const cell = group[place];
      for (const value of [0, 1]) {
        values[cell] = value;
        if (numbersAt[cell].every(fits)) extend(place + 1, value ? [...mines, cell] : mines);
      }
      values[cell] = -1;
    };
    extend(0, []);
    const joined = new Map();
    for (const [a, some] of totals) for (const [b, more] of ways) joined.set(a + b, [...some, ...more]);
    totals = joined;
  }
  const mines = [...totals.values()].find(
    ({ length }) => length <= mineCount && length + free.length >= mineCount,
  );
  return mines ? [...mines, ...free.slice(0, mineCount - mines.length)] : null;
}

export const isProvablySafe = (position, cell) => layoutWith(position, [[cell, true]]) === null;
export const isProvablyMine = (position, cell) => layoutWith(position, [[cell, false]]) === null;
export const closedCellsOf = (position) => allCells(position).filter((cell) => position.tiles[cell] > 8);
