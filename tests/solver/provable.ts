// What can be proved in a position of any size, by a search of all layouts that shares no code with the solver.
import { allCells, neighbours } from '../../src/core/grid';
import { Tile } from '../../src/core/view';

export const closedCellsOf = (position) => allCells(position).filter((cell) => position.tiles[cell] > 8);

/** Whether some layout fits the numbers and the count, and has the `given` cells as `[cell, isMine]` says. */
export function hasLayoutWith(position, given) {
  const { tiles, mineCount } = position;
  const closed = closedCellsOf(position);
  const fixed = new Map([
    ...closed.filter((cell) => tiles[cell] === Tile.blown).map((cell) => [cell, true]),
    ...given,
  ]);
  const around = allCells(position).map((cell) => neighbours(position, cell));
  const numbersAt = (cell) => around[cell].filter((next) => tiles[next] <= 8);
  const wanted = Array.from(tiles);
  const room = around.map((cells) => cells.filter((cell) => tiles[cell] > 8).length);

  // Cells are decided along the numbers that link them, so that few numbers are half decided at once.
  const order = new Set();
  for (const start of closed) {
    const linked = order.has(start) ? [] : [start];
    for (const cell of linked) {
      if (order.has(cell)) continue;
      order.add(cell);
      linked.push(...numbersAt(cell).flatMap((number) => around[number].filter((next) => tiles[next] > 8)));
    }
  }
  const cells = [...order];
  const begun = new Set();
  const undecided = [...room];
  const halfDecided = cells.map((cell) => {
    const before = [...begun];
    for (const number of numbersAt(cell)) begun[--undecided[number] > 0 ? 'add' : 'delete'](number);
    return before;
  });

  /** Bit n is set if the cells from `place` on can hold n mines. */
  const known = new Map();
  function totalsFrom(place) {
    if (place === cells.length) return 1n;
    const key = `${place} ${halfDecided[place].map((number) => wanted[number]).join('')}`;
    if (known.has(key)) return known.get(key);
    const cell = cells[place];
    const numbers = numbersAt(cell);
    let totals = 0n;
    for (const mines of fixed.has(cell) ? [Number(fixed.get(cell))] : [0, 1]) {
      for (const number of numbers)
        [wanted[number], room[number]] = [wanted[number] - mines, room[number] - 1];
      if (numbers.every((number) => wanted[number] >= 0 && wanted[number] <= room[number]))
        totals |= totalsFrom(place + 1) << BigInt(mines);
      for (const number of numbers)
        [wanted[number], room[number]] = [wanted[number] + mines, room[number] + 1];
    }
    known.set(key, totals);
    return totals;
  }
  return ((totalsFrom(0) >> BigInt(mineCount)) & 1n) === 1n;
}

export const isProvablySafe = (position, cell) => !hasLayoutWith(position, [[cell, true]]);
export const isProvablyMine = (position, cell) => !hasLayoutWith(position, [[cell, false]]);
