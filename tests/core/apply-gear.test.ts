import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { newGame, PLAIN_RULES, placementsOf } from '../../src/core/game';
import { fold } from '../../src/core/record';
import { rowsOf, viewOf } from '../../src/core/view';
import { packRecord, RecordSchema } from '../../src/formats/record';

// * . * . .
// . . . . .
// . . . . *
const FIELD = { width: 5, height: 3, mineCount: 3 };
const LAY = { kind: 'lay', mines: [0, 2, 14], lanterns: [] };
const dig = (cell) => ({ kind: 'dig', cell });
const flag = (cell) => ({ kind: 'mark', cell, mark: 'flag' });
const scan = (cell, area) => ({ kind: 'scan', cell, area });

function play(rules, ...actions) {
  let step = { game: newGame({ ...FIELD, rules: { ...PLAIN_RULES, ...rules } }), events: [] };
  for (const action of [LAY, ...actions]) step = step && apply(step.game, action);
  return step && { ...step, view: viewOf(step.game), rows: rowsOf(viewOf(step.game)) };
}

describe('armour', () => {
  test('takes a blast, which leaves a crater, counts as a found mine and shows no other', () => {
    const { view, rows, events } = play({ armour: 1 }, dig(10), dig(0));
    expect(rows).toEqual(['X....', '1212.', '0001.']);
    expect([view.phase, view.minesLeft]).toEqual(['playing', 2]);
    expect(events).toEqual([{ type: 'blast', cell: 0 }]);
  });

  test('runs out', () => {
    expect(play({ armour: 1 }, dig(10), dig(0), dig(2)).events).toEqual([
      { type: 'lost', cell: 2, mines: [14] },
    ]);
  });

  test('pays for each mine under one chord', () => {
    const moves = [dig(6), flag(1), flag(5), { kind: 'chord', cell: 6 }];
    expect(play({ armour: 1 }, ...moves).view.phase).toBe('lost');
    expect(play({ armour: 2 }, ...moves).view.phase).toBe('playing');
  });

  test('leaves a crater that a chord counts as a flag', () => {
    expect(play({ armour: 1 }, dig(10), dig(0), { kind: 'chord', cell: 5 }).rows[0]).toBe('X2...');
  });

  test('does not stand in the way of a win', () => {
    expect(play({ armour: 1 }, ...[10, 0, 1, 4].map(dig)).rows).toEqual(['X2F10', '12121', '0001F']);
  });
});

describe('a scan', () => {
  test('flags the mines and opens the rest among the nearest closed cells', () => {
    const { rows, game } = play({}, dig(10), scan(1, 3));
    expect(rows).toEqual(['F2F..', '1212.', '0001.']);
    expect(placementsOf(game)).toEqual([]);
  });

  test('opens a wrong flag, and takes it off the count', () => {
    const { rows, view, events } = play({}, dig(10), flag(1), scan(1, 1));
    expect([rows[0], view.minesLeft]).toEqual(['.2...', 3]);
    expect(events).toMatchObject([
      { type: 'marked', cell: 1, mark: 'none', was: 'flag' },
      { type: 'opened', cells: [1] },
    ]);
  });

  test('spends nothing on a flag that is right', () => {
    expect(play({}, dig(10), flag(0), scan(0, 1)).rows[0]).toBe('F2...');
  });

  test('takes a wrong flag before a cell that is as far', () => {
    expect(play({}, dig(10), flag(3), scan(2, 2)).rows[0]).toBe('..F1.');
  });

  test('of an older record passes over a wrong flag', () => {
    expect(play({}, dig(10), flag(1), { ...scan(1, 1), skipsFlags: true }).rows[0]).toBe('FF...');
  });

  test('tells nothing of cells in the dark', () => {
    expect(play({ sight: 1 }, dig(10), scan(2, 2)).events).toEqual([]);
  });

  test('is refused before the first dig, off the field and with no area', () => {
    expect([play({}, scan(1, 3)), play({}, dig(10), scan(15, 3)), play({}, dig(10), scan(1, 0))]).toEqual([
      null,
      null,
      null,
    ]);
  });
});

test('armour and scans survive being stored', () => {
  const log = [LAY, dig(10), dig(0), scan(2, 2)].map((action, at) => ({ at, action }));
  const record = { setup: { ...FIELD, rules: { ...PLAIN_RULES, armour: 1 } }, log };
  const read = v.parse(RecordSchema, JSON.parse(JSON.stringify(packRecord(record))));
  expect(read).toEqual(record);
  expect(rowsOf(viewOf(fold(read)))[0]).toBe('X2F..');
});
