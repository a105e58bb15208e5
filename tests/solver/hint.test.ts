import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, neighbours } from '../../src/core/grid';
import { PRESETS } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { generateNoGuess } from '../../src/solver/generate';
import { hintFor } from '../../src/solver/hint';
import { dugAt, position } from '../support/positions';
import { arrangements, bruteForce, smallPositions } from './oracles';

test.each([
  [
    'one clue, without waiting for a flag',
    position(1, '1..', '11.'),
    { kind: 'safe', cell: 2, clues: [4], mines: [1], reason: { rule: 'clue-satisfied', number: 1 } },
  ],
  [
    'two clues',
    position(3, '.....', '11...'),
    { kind: 'safe', cell: 2, clues: [6, 5], reason: { rule: 'pair-safe', number: 1, other: 1, shared: 1 } },
  ],
  [
    'the last mine being found',
    position(1, '1...'),
    { kind: 'safe', cell: 2, clues: [], mines: [1], reason: { rule: 'count-done', mineCount: 1 } },
  ],
  [
    'the count of mines',
    position(1, '.1...'),
    { kind: 'safe', cell: 3, clues: [1], reason: { rule: 'count-needed', minesLeft: 1 } },
  ],
  [
    'a flag that a clue contradicts, before anything else',
    position(1, '1..', '11F'),
    { kind: 'wrong-flag', cell: 5, clues: [4], mines: [1] },
  ],
  ['a flag that the count contradicts', position(1, '.1..F'), { kind: 'wrong-flag', cell: 4 }],
  [
    'a mine, to a player who flags, when no cell is safe',
    position(2, '1.#F'),
    { kind: 'mine', cell: 1, reason: { rule: 'clue-full', number: 1 } },
  ],
  ['a guess, to a player who does not', position(2, '1...'), { kind: 'guess', cell: 3 }],
  ['the unflagged side of a coin toss', position(1, 'F1.'), { kind: 'guess', cell: 2, risk: 0.5 }],
  ['nothing in the dark', position(1, '0#.#', '####'), { kind: 'guess', cell: 2 }],
  ['nothing, where all in sight is open', position(1, '0###'), { kind: 'unknown' }],
  ['nothing, where the clues contradict each other', position(1, '0.1'), { kind: 'unknown' }],
])('shows %s', (_, seen, hint) => {
  expect(hintFor(seen)).toMatchObject(hint);
});

test('a hard mine that the safe cell rests on comes first, but only for a player who flags', () => {
  // The 3 and the 1 on its left put mines on both cells of the third column, which satisfy the 2.
  const seen = position(6, '...2....', '13......');
  expect(hintFor(seen)).toMatchObject({ kind: 'safe', cell: 4, clues: [3], mines: [2, 10] });
  expect(hintFor(seen).premises).toMatchObject([{ kind: 'mine', cells: [2, 10], clues: [9, 8] }]);
  seen.tiles[15] = Tile.flag;
  expect(hintFor(seen)).toMatchObject({
    kind: 'mine',
    cell: 2,
    clues: [9, 8],
    reason: { rule: 'pair-mine', number: 3, other: 1, needed: 3, shared: 1 },
  });
});

/** Whether the proof's own clues, mines and cleared cells leave its cell only one way to be. */
function standsAlone(seen, { kind, cell, clues, mines, cleared, reason }) {
  const counts = reason.rule.startsWith('count');
  const reach = counts ? allCells(seen) : [...new Set(clues.flatMap((clue) => neighbours(seen, clue)))];
  const free = reach.filter((each) => seen.tiles[each] > 8 && ![...mines, ...cleared].includes(each));
  const fitting = arrangements(counts ? seen : { ...seen, mineCount: 99 }, free, clues, mines).filter(
    (all) => !counts || all.length === seen.mineCount,
  );
  return (
    free.includes(cell) &&
    fitting.length > 0 &&
    fitting.every((all) => all.includes(cell) === (kind === 'mine'))
  );
}

test('every hint is true, complete and argued from right flags and its own earlier steps', () => {
  const rules = new Set();
  const holds = fc.property(smallPositions, (seen) => {
    const risks = bruteForce(seen);
    const hint = hintFor(seen);
    const inSight = allCells(seen).filter((cell) => risks[cell] >= 0 && seen.tiles[cell] !== Tile.hidden);
    const safe = inSight.filter((cell) => risks[cell] === 0);
    expect(hint.kind === 'wrong-flag').toBe(safe.some((cell) => seen.tiles[cell] === Tile.flag));
    if (hint.kind === 'unknown') {
      expect(inSight.filter((cell) => risks[cell] < 1)).toEqual([]);
      return;
    }

    expect(inSight).toContain(hint.cell);
    if (hint.kind === 'guess') {
      expect(safe).toEqual([]);
      expect(hint.risk).toBeCloseTo(Math.min(...inSight.map((cell) => risks[cell])), 9);
      return;
    }
    rules.add(hint.reason.rule);
    expect(seen.tiles[hint.cell] === Tile.flag).toBe(hint.kind === 'wrong-flag');
    expect(hint.mines.filter((cell) => risks[cell] !== 1)).toEqual([]);
    expect(hint.cleared.filter((cell) => risks[cell] !== 0)).toEqual([]);
    const shown = new Set(
      allCells(seen).filter((cell) => seen.tiles[cell] === Tile.flag && risks[cell] === 1),
    );
    for (const step of [...hint.premises, { ...hint, cells: [hint.cell] }]) {
      const mines = step.mines.filter((cell) => shown.has(cell));
      const cleared = step.cleared.filter((cell) => shown.has(cell));
      for (const cell of step.cells) expect(standsAlone(seen, { ...step, cell, mines, cleared })).toBe(true);
      for (const cell of step.cells) shown.add(cell);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
  expect(rules.size).toBe(8);
});

test.each([
  ['places no flags', false],
  ['flags', true],
])('hints clear a no-guess field for a player who %s and digs at will', (_, flags) => {
  const random = seededRandom(5);
  for (const field of [
    PRESETS.beginner,
    PRESETS.amateur,
    PRESETS.extreme,
    { ...PRESETS.beginner, mineCount: 24 },
  ]) {
    const mines = generateNoGuess(field, 0, random);
    const { seen, dig, safeLeft } = dugAt(field, mines, 0);
    if (flags) seen.tiles[mines[0]] = Tile.flag;
    while (safeLeft().length > 0) {
      const { kind, cell } = hintFor(seen);
      expect(kind).toBe(flags && mines.includes(cell) ? 'mine' : 'safe');
      expect(seen.tiles[cell]).toBe(Tile.closed);
      if (kind === 'safe') dig(cell);
      else seen.tiles[cell] = Tile.flag;
      if (random() < 0.1) sample(safeLeft(), 1, random).forEach(dig);
    }
  }
});
