import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { Cover, isOver } from '../../src/core/game';
import { allCells, neighbours } from '../../src/core/grid';
import { cluesOf, difficultyOf, MINED, randomMines } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { viewOf } from '../../src/core/view';
import { laid } from '../support/boards';

const RUNS = { seed: 20261225, numRuns: 300 };
const smallSide = fc.integer({ min: 2, max: 9 });

/** A small field, and moves on it that mostly miss the mines, so that games run long. */
function gameOf([width, height, seed, sight]) {
  const random = seededRandom(seed);
  const cells = allCells({ width, height });
  const mines = sample(cells, Math.ceil(cells.length * 0.2), random);
  const pick = (items) => sample(items, 1, random)[0];
  const moves = Array.from({ length: 40 }, () => {
    const kind = pick(['dig', 'mark', 'mark', 'chord']);
    const cell = pick(
      kind === 'dig' && random() < 0.95 ? cells.filter((one) => !mines.includes(one)) : cells,
    );
    return kind === 'mark'
      ? { kind, cell, mark: pick(['flag', 'flag', 'question', 'none']) }
      : { kind, cell };
  });
  return { layout: { width, height, mines }, sight, moves, random };
}
const games = fc.tuple(smallSide, smallSide, fc.nat(), fc.constantFrom(null, 12)).map(gameOf);

function stepsOf(layout, sight, moves) {
  const steps = [{ game: laid(layout, { sight }), events: [] }];
  for (const move of moves) if (!isOver(steps.at(-1).game)) steps.push(apply(steps.at(-1).game, move));
  return steps;
}

test('every step keeps the invariants, and leaves the game before it untouched', () => {
  fc.assert(
    fc.property(games, ({ layout, sight, moves }) => {
      let game = laid(layout, { sight });
      for (const move of moves) {
        const before = [...game.covers];
        const step = apply(game, move);
        expect(step === null).toBe(isOver(game));
        if (!step) return;
        expect([...game.covers]).toEqual(before);
        game = step.game;
        const open = allCells(game).filter((cell) => game.covers[cell] === Cover.open);
        const blown = open.filter((cell) => layout.mines.includes(cell));
        const fresh = open.filter((cell) => before[cell] !== Cover.open);
        const besideZeros = fresh
          .filter((cell) => game.clues[cell] === 0)
          .flatMap((cell) => neighbours(game, cell));

        expect(open.length - fresh.length).toBe(before.filter((cover) => cover === Cover.open).length);
        expect(fresh.some((cell) => before[cell] === Cover.flag)).toBe(false);
        expect(besideZeros.every((cell) => [Cover.open, Cover.flag].includes(game.covers[cell]))).toBe(true);
        expect(game.tally.dug + game.tally.cascaded).toBe(open.length - blown.length);
        expect(game.phase === 'lost').toBe(blown.length > 0);
        expect(game.phase === 'won').toBe(
          blown.length === 0 && open.length + layout.mines.length === before.length,
        );
      }
    }),
    RUNS,
  );
});

test('two layouts with the same clues give the same views and events', () => {
  let twins = 0;
  fc.assert(
    fc.property(games, ({ layout, sight, moves, random }) => {
      const steps = stepsOf(layout, sight, moves.slice(0, 14)).filter(({ game }) => !isOver(game));
      const { covers, clues } = steps.at(-1).game;
      const closed = allCells(layout).filter((cell) => covers[cell] !== Cover.open);
      const free = closed.filter((cell) => clues[cell] !== MINED);
      for (let tries = 0; tries < 30; tries++) {
        const twin = {
          ...layout,
          mines: [...sample(layout.mines, layout.mines.length - 1, random), ...sample(free, 1, random)],
        };
        if (!cluesOf(twin).every((clue, cell) => closed.includes(cell) || clue === clues[cell])) continue;
        const seen = ({ game, events }) => [viewOf(game), events];
        expect(stepsOf(twin, sight, moves.slice(0, steps.length - 1)).map(seen)).toEqual(steps.map(seen));
        twins++;
        return;
      }
    }),
    RUNS,
  );
  expect(twins).toBeGreaterThan(150);
});

test('random mines spare the 3×3 around the first dig, up to the densest field', () => {
  const side = fc.integer({ min: 4, max: 40 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.boolean(), (width, height, seed, isDensest) => {
      const most = width * height - 9;
      const field = { width, height, mineCount: isDensest ? most : 1 + (seed % most) };
      const first = seed % (width * height);
      const mines = randomMines(field, first, seededRandom(seed));
      expect(new Set(mines).size).toBe(field.mineCount);
      expect(cluesOf({ width, height, mines })[first]).toBe(0);
    }),
    RUNS,
  );
});

test('every cell outside the first dig is equally likely to hold a mine', () => {
  const random = seededRandom(5);
  const hits = new Map();
  for (let run = 0; run < 7200; run++) {
    for (const mine of randomMines(PRESETS.beginner, 40, random)) hits.set(mine, (hits.get(mine) ?? 0) + 1);
  }
  expect(hits.size).toBe(72);
  expect(Math.max(...[...hits.values()].map((count) => Math.abs(count - 1000)))).toBeLessThan(120);
});

test('a field that the first dig would clear is laid again', () => {
  // Always taking the first free cell packs the mines into the top rows.
  const rigged = (draws) => {
    const fair = seededRandom(1);
    return () => (draws-- > 0 ? 0 : fair());
  };
  const bbbv = (field) => difficultyOf({ ...field, mines: randomMines(field, 80, rigged(10)) }).bbbv;
  expect(bbbv({ ...PRESETS.beginner, height: 10 })).toBeGreaterThan(1);
  expect(bbbv(PRESETS.beginner)).toBeGreaterThan(1);
});
