// Slow and plain, sharing no code with the solver, so that they can judge it.
import fc from 'fast-check';
import { allCells, neighbours } from '../../src/core/grid';
import { cluesOf, MINED } from '../../src/core/layout';
import { sample, seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';

/** Every set of mines among `cells` that gives each of `clues` its number, beside the `given` mines. */
export function arrangements(position, cells, clues, given = []) {
  const around = clues.map((clue) => neighbours(position, clue));
  const found = [];
  const extend = (mines, place) => {
    const undecided = cells.slice(place);
    const fits = clues.every((clue, index) => {
      const among = (set) => around[index].filter((cell) => set.includes(cell)).length;
      return among(mines) <= position.tiles[clue] && among(mines) + among(undecided) >= position.tiles[clue];
    });
    if (!fits || mines.length > position.mineCount) return;
    if (place === cells.length) found.push(mines);
    else for (const next of [mines, [...mines, cells[place]]]) extend(next, place + 1);
  };
  extend(given, 0);
  return found;
}

/** Each cell's share of the layouts that fit, or null if none does. */
export function bruteForce(position) {
  const isOpen = (cell) => position.tiles[cell] <= 8;
  const cells = allCells(position);
  const closed = cells.filter((cell) => !isOpen(cell));
  const layouts = arrangements(position, closed, cells.filter(isOpen)).filter(
    (mines) => mines.length === position.mineCount,
  );
  if (layouts.length === 0) return null;
  const shareOf = (cell) => layouts.filter((mines) => mines.includes(cell)).length / layouts.length;
  return cells.map((cell) => (isOpen(cell) ? -1 : shareOf(cell)));
}

/** Whether one number, two overlapping numbers and the last mine being found are enough to clear a layout. */
export function clearsByLogic(layout, first) {
  const numbers = cluesOf(layout);
  const open = new Set([first]);
  const flags = new Set();
  const isUnknown = (cell) => !open.has(cell) && !flags.has(cell);
  for (let known = 0; known !== open.size + flags.size; ) {
    known = open.size + flags.size;
    const clues = [...open].flatMap((cell) => {
      const around = neighbours(layout, cell);
      const cells = around.filter(isUnknown);
      return cells.length > 0
        ? { cells, mines: numbers[cell] - around.filter((c) => flags.has(c)).length }
        : [];
    });
    for (const a of clues) {
      if (a.mines === 0) for (const cell of a.cells) open.add(cell);
      if (a.mines === a.cells.length) for (const cell of a.cells) flags.add(cell);
    }
    if (known !== open.size + flags.size) continue;
    for (const a of clues) {
      for (const b of clues) {
        const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
        if (a.mines - b.mines !== onlyA.length) continue;
        for (const cell of onlyA) flags.add(cell);
        for (const cell of b.cells) if (!a.cells.includes(cell)) open.add(cell);
      }
    }
  }
  const allSafe = [...open].every((cell) => numbers[cell] !== MINED);
  return (
    allSafe && (flags.size === layout.mines.length || open.size + layout.mines.length === numbers.length)
  );
}

/** Small positions with scattered numbers, and flags, marks and darkness that mean nothing. */
export const smallPositions = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 4 }), fc.nat())
  .filter(([width, height]) => width * height > 2)
  .map(([width, height, seed]) => {
    const random = seededRandom(seed);
    const cells = allCells({ width, height });
    const mines = sample(cells, 1 + Math.floor(random() * Math.min(6, cells.length / 2)), random);
    const clues = cluesOf({ width, height, mines });
    const safe = cells.filter((cell) => !mines.includes(cell));
    const open = sample(safe, Math.max(cells.length - 15, Math.floor(random() * safe.length * 0.7)), random);
    const covers = [Tile.flag, Tile.question, Tile.hidden];
    const tileAt = (cell) =>
      open.includes(cell) ? clues[cell] : (covers[Math.floor(random() * 24)] ?? Tile.closed);
    return { width, height, mineCount: mines.length, tiles: Uint8Array.from(cells, tileAt) };
  });
