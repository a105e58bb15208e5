import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/core/apply';
import { newGame, PLAIN_RULES } from '../../../src/core/game';
import { neighbours } from '../../../src/core/grid';
import { Tile, viewOf } from '../../../src/core/view';
import { missedPatterns, reviewGame } from '../../../src/features/review/review-game';
import { findWeakPatterns } from '../../../src/features/review/weak-patterns';
import { packRecord } from '../../../src/formats/record';
import { reviewTurn } from '../../../src/solver/game-review';
import { isProvablyMine, isProvablySafe } from '../../solver/provable';
import { board } from '../../support/boards';
import { hasData, readData } from '../../support/shared-data';

const judge = async (turns) => turns.map(reviewTurn);
const review = (record) => reviewGame(record, judge, () => {});

/** Moves are `[ms, kind, x, y]`, and a flag toggles. */
function recordOf({ width, height, mines }, moves, rules = PLAIN_RULES) {
  const setup = { width, height, mineCount: mines.length, rules };
  const log = [{ at: 0, action: { kind: 'lay', mines, lanterns: [] } }];
  let { game } = apply(newGame(setup), log[0].action);
  for (const [at, kind, x, y] of moves) {
    const cell = y * width + x;
    const action =
      kind === 'flag'
        ? { kind: 'mark', cell, mark: game.covers[cell] === 1 ? 'none' : 'flag' }
        : { kind, cell };
    const step = apply(game, action);
    if (step) log.push({ at, action });
    game = step?.game ?? game;
  }
  return { setup, log };
}

/** A dig at the bottom leaves a wall with 1 1 2 1 1 along it. */
const WALL = board('*...*', '..*..', '.*.*.', '.....', '.....');
/** Here the wall reads 1 1 1 1 1, and only its middle cell is safe. */
const EVEN_WALL = board('.*...', '*..*.', '.*..*', '.....', '.....');
const FIRST = [0, 'dig', 2, 4];

describe('a review', () => {
  test('calls a lucky dig a guess, shows the pattern that was there, and spares the first dig', async () => {
    const found = await review(recordOf(WALL, [FIRST, [900, 'dig', 1, 0], [1500, 'dig', 2, 2]]));
    expect(found.counts).toEqual({ proven: 1, guess: 1, forced: 0, unknown: 0 });
    expect(found.moments).toMatchObject([{ verdict: 'guess', entry: 2, cell: 1, pauseMs: 0 }]);
    expect([10, 12, 14]).toContain(found.moments[0].safe.cell);
    expect(missedPatterns(found)).toEqual([found.moments[0].step.pattern.id]);
    expect(missedPatterns(found)).not.toEqual(['single']);
  });

  test('takes no flag as evidence, so a chord on a lucky one is a guess', async () => {
    const found = await review(recordOf(EVEN_WALL, [FIRST, [500, 'flag', 1, 2], [900, 'chord', 1, 3]]));
    expect(found.moments).toMatchObject([{ verdict: 'guess', cell: 10, safe: { cell: 12 } }]);
  });

  test('tells a forced guess apart, and does not judge a gift', async () => {
    const field = board('*.', '..', '..', '..');
    expect(
      (
        await review(
          recordOf(field, [
            [0, 'dig', 0, 3],
            [500, 'dig', 1, 0],
          ]),
        )
      ).counts,
    ).toMatchObject({ forced: 1, guess: 0 });
    expect((await review(recordOf(WALL, [FIRST, [500, 'gift', 1, 0]]))).counts).toEqual({
      proven: 0,
      guess: 0,
      forced: 0,
      unknown: 0,
    });
  });

  test('knows the count of mines', async () => {
    const field = board('..', '*.', '..', '..', '..');
    expect(
      (
        await review(
          recordOf(field, [
            [0, 'dig', 0, 4],
            [500, 'dig', 0, 0],
          ]),
        )
      ).counts,
    ).toMatchObject({ proven: 1, guess: 0, forced: 0 });
  });

  test('knows a mine that armour took', async () => {
    const moves = [FIRST, [500, 'dig', 1, 2], [900, 'dig', 0, 2]];
    const found = await review(recordOf(EVEN_WALL, moves, { ...PLAIN_RULES, armour: 1 }));
    expect(found.counts).toMatchObject({ proven: 1, guess: 1 });
  });

  test('at Night counts what moving the light would show, and no click that only moves it', async () => {
    const moves = [FIRST, [500, 'dig', 2, 2], [900, 'dig', 2, 2]];
    const found = await review(recordOf(WALL, moves, { ...PLAIN_RULES, sight: 0 }));
    expect(found.counts).toEqual({ proven: 1, guess: 0, forced: 0, unknown: 0 });
  });

  test('shows what the move after a long pause rested on', async () => {
    const flags = [100, 200, 300, 400].map((at) => [at, 'flag', 0, 0]);
    const found = await review(recordOf(EVEN_WALL, [FIRST, ...flags, [9400, 'dig', 2, 2]]));
    expect(found.moments).toMatchObject([{ verdict: 'proven', pauseMs: 9000, safe: { cell: 12 } }]);
    expect(missedPatterns(found)).toEqual(['1-1']);
  });
});

test('the weakest patterns come from the latest games, each reviewed once', async () => {
  const guessed = packRecord(recordOf(EVEN_WALL, [FIRST, [900, 'dig', 0, 2]]));
  const old = Array.from({ length: 40 }, (_, id) => ({
    id: `old ${id}`,
    patterns: id < 14 ? ['corner'] : id < 16 ? ['hole'] : [],
  }));
  const games = [
    ...old,
    { id: 'a', patterns: ['hole', 'pair', '1-1', 'of a later release'] },
    { id: 'b' },
    { id: 'c' },
    { id: 'damaged' },
    { id: 'no replay' },
  ];
  const read = [];
  const log = {
    games: signal(games),
    recordIds: signal(new Set(['b', 'c', 'damaged'])),
    recordOf: async (id) => read.push(id) && (id === 'damaged' ? {} : guessed),
    addPatterns: async (id, patterns) =>
      Object.assign(
        games.find((game) => game.id === id),
        { patterns },
      ),
  };
  for (let times = 0; times < 2; times++) {
    expect(await findWeakPatterns(log, judge, () => {})).toEqual({
      games: 29,
      weakest: [
        { id: '1-1', misses: 3 },
        { id: 'hole', misses: 3 },
      ],
    });
  }
  expect(read).toEqual(['b', 'c', 'damaged', 'damaged']);
});

test.skipIf(!hasData)(
  'in 41 real games no provable move is called a guess (needs ../shared/data)',
  { timeout: 120_000 },
  async () => {
    const games = readData('games.json');
    const totals = { proven: 0, guess: 0, forced: 0, unknown: 0 };
    expect(games).toHaveLength(41);
    for (const { id, width, height, mines, moves } of games) {
      const record = recordOf({ width, height, mines: mines.map(([x, y]) => y * width + x) }, moves);
      const verdicts = new Map();
      const noting = async (turns) =>
        turns.map((turn) => verdicts.set(turn.entry, reviewTurn(turn)).get(turn.entry));
      const { counts } = await reviewGame(record, noting, () => {});
      for (const name of Object.keys(totals)) totals[name] += counts[name];

      let game = newGame(record.setup);
      for (const [entry, { action }] of record.log.entries()) {
        const { verdict, cell, safe } = verdicts.get(entry) ?? {};
        if (verdict === 'guess' || verdict === 'forced') {
          const view = viewOf(game);
          const where = `${id}, entry ${entry}`;
          expect(action.kind === 'dig' ? [action.cell] : neighbours(view, action.cell), where).toContain(
            cell,
          );
          expect([Tile.closed, Tile.question], where).toContain(view.tiles[cell]);
          expect(isProvablySafe(view, cell), where).toBe(false);
          if (verdict === 'guess')
            expect(safe ? isProvablySafe(view, safe.cell) : isProvablyMine(view, cell), where).toBe(true);
        }
        game = apply(game, action).game;
      }
    }
    expect(totals).toEqual({ proven: 2807, guess: 55, forced: 80, unknown: 0 });
  },
);
