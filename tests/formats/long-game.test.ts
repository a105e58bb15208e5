import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { compact, MAX_ENTRIES } from '../../src/core/compact';
import { Cover, MARKS, PLAIN_RULES } from '../../src/core/game';
import { seededRandom } from '../../src/core/random';
import { durationOf, fold, isAhead } from '../../src/core/record';
import { rowsOf } from '../../src/core/view';
import { readReplay, writeReplay } from '../../src/formats/replay';
import { SAVED_GAME } from '../../src/formats/saved-game';
import { readStored, writeStored } from '../../src/formats/stored';
import { Host } from '../../src/host/host';
import { MODES } from '../../src/modes';
import { action } from '../support/boards';

/** Every other cell of every other row is a mine, so each dig opens one cell. */
const MINES = Array.from({ length: 100 }, (_, cell) => cell).filter(
  (cell) => cell % 2 === 0 && cell % 20 < 10,
);

/** A game in which one flag has been set and lifted until the log has this length. */
function toggled(length, rules = PLAIN_RULES) {
  const log = Array.from({ length }, (_, at) => ({
    at,
    action: { kind: 'mark', cell: 0, mark: at % 2 === 0 ? 'flag' : 'none' },
  }));
  log[0].action = { kind: 'lay', mines: MINES, lanterns: [] };
  log[1].action = { kind: 'dig', cell: 11 };
  return { setup: { width: 10, height: 10, mineCount: MINES.length, rules }, log };
}

const stateOf = ({ phase, covers, light, safeLeft, blastsSurvived, tally: { dug, hints } }) => ({
  phase,
  covers,
  light,
  safeLeft,
  blastsSurvived,
  dug,
  hints,
});

test('a game plays on past the limit, and its record stays under it', async () => {
  const record = toggled(MAX_ENTRIES - 5);
  let now = 0;
  const host = new Host({
    record,
    mode: MODES.classic,
    now: () => now++,
    random: Math.random,
    onChange() {},
  });
  await host.send({ kind: 'mark', cell: 2, mark: 'flag' });
  for (let cell = 30; cell < 40; cell++) await host.send({ kind: 'dig', cell });

  expect(host.record.log.length).toBeLessThan(MAX_ENTRIES / 2);
  expect(isAhead(host.record, record)).toBe(true);
  expect(isAhead(record, host.record)).toBe(false);
  const resumed = new Host({ record: readReplay(writeReplay(host.record)).value, now: () => 0 });
  expect(rowsOf(resumed.view)).toEqual(rowsOf(host.view));
  expect(rowsOf(host.view)[3]).toMatch(/^\d{10}$/);
});

test('a longer game that is already stored opens whole, and can be saved as a file', () => {
  const saved = readStored(SAVED_GAME, readFileSync('tests/samples/game-1.json', 'utf8')).value;
  const record = toggled(MAX_ENTRIES + 101);
  const text = writeStored(SAVED_GAME, { ...saved, current: { ...saved.current, record } });
  expect(readStored(SAVED_GAME, text).value.current.record.log).toHaveLength(MAX_ENTRIES + 101);
  expect(stateOf(fold(readReplay(writeReplay(record)).value))).toEqual(stateOf(fold(record)));
});

test('compacting keeps the flags that a number planted', () => {
  const record = toggled(20_000);
  const moves = ['none 0,0', 'dig 1,0', 'dig 0,1', 'dig 2,1', 'flagAround 1,0', 'chord 5,5', 'dig 9,9'];
  record.log.push(...moves.map((move) => ({ at: 20_000, action: action(record.setup, move) })));
  record.log.splice(-1, 0, ...Array(3).fill(record.log.at(-2)));
  expect(fold(record).covers[2]).toBe(Cover.flag);
  expect(compact(record).log.length).toBeLessThan(record.log.length);
  expect(stateOf(fold(compact(record)))).toEqual(stateOf(fold(record)));
});

test('compacting any play, by day or by night, ends on the same field at the same time', () => {
  const keeps = fc.property(fc.nat(), fc.constantFrom(null, 4, 12), (seed, sight) => {
    const random = seededRandom(seed);
    const below = (count) => Math.floor(random() * count);
    const record = toggled(20_000, { flags: true, sight, armour: 99 });
    let game = fold(record);
    for (let at = 20_000; at < 22_000; at++) {
      const marking = below(4) > 0 ? 'mark' : 'flagAround';
      const kind = below(200) > 2 ? marking : ['dig', 'chord', 'hint'][below(3)];
      const action = { kind, cell: below(40), mark: MARKS[below(3)] };
      game = apply(game, action).game;
      record.log.push({ at, action });
    }
    const short = compact(record);
    expect(short.log.length).toBeLessThan(21_500);
    expect(stateOf(fold(short))).toEqual(stateOf(game));
    expect(durationOf(short)).toBe(durationOf(record));
    expect(readReplay(writeReplay(short)).ok).toBe(true);
  });
  fc.assert(keeps, { seed: 1, numRuns: 10 });
});
