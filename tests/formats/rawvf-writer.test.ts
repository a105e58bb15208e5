import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/core/apply';
import { MARKS, newGame, PLAIN_RULES } from '../../src/core/game';
import { durationOf, fold } from '../../src/core/record';
import { readRawvf } from '../../src/formats/replays/rawvf';
import { writeRawvf } from '../../src/formats/replays/rawvf-writer';

const LAYOUT = { width: 5, height: 4, mines: [0, 7, 19] };

/** A record of those actions that the rules accept, 70 ms apart. */
function recordOf(actions, rules = PLAIN_RULES) {
  const setup = { width: 5, height: 4, mineCount: 3, rules };
  let game = newGame(setup);
  const log = [];
  for (const action of [{ kind: 'lay', mines: LAYOUT.mines, lanterns: [] }, ...actions]) {
    const step = apply(game, action);
    if (step) log.push({ at: log.length * 70, action });
    game = step?.game ?? game;
  }
  return { setup, log };
}

const readBack = (record) => readRawvf(writeRawvf(record, LAYOUT).value).value;

test('any game under the classic rules comes back with the same field, result and time', () => {
  const action = fc.record({
    kind: fc.constantFrom('start', 'dig', 'dig', 'chord', 'mark', 'mark', 'flagAround', 'hint'),
    cell: fc.nat(19),
    mark: fc.constantFrom(...MARKS),
  });
  const phases = new Set();
  const returns = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    const record = recordOf(actions);
    const { covers, phase } = fold(record);
    const back = readBack(record);
    expect(fold(back.record)).toMatchObject({ covers, phase });
    expect(back.mismatch).toBeUndefined();
    expect(back.durationMs).toBe(durationOf(record));
    phases.add(phase);
  });
  fc.assert(returns, { seed: 1, numRuns: 500 });
  expect(phases.size).toBe(4);
});

test('clicks of a mouse come back one for one, wasted ones too', () => {
  const marks = ['flag', 'question', 'none', 'flag', 'none'].map((mark) => ({ kind: 'mark', cell: 0, mark }));
  const wasted = [
    { kind: 'dig', cell: 1 },
    { kind: 'chord', cell: 1 },
    { kind: 'mark', cell: 1, mark: 'flag' },
  ];
  const { log } = recordOf([{ kind: 'dig', cell: 1 }, ...marks, ...wasted]);
  expect(readBack(recordOf(log.map(({ action }) => action))).record.log).toEqual(log);
});

test.each([
  ['darkness', { flags: true, sight: 12 }, []],
  ['gifts', PLAIN_RULES, [{ kind: 'gift', cell: 2 }]],
  ['gifts', PLAIN_RULES, [{ kind: 'scan', cell: 2, area: 2 }]],
  ['armour', { ...PLAIN_RULES, armour: 1 }, [{ kind: 'dig', cell: 0 }]],
])('a game with %s is not written', (problem, rules, actions) => {
  const record = recordOf([{ kind: 'dig', cell: 1 }, ...actions], rules);
  expect(writeRawvf(record, LAYOUT)).toEqual({ ok: false, problem });
});
