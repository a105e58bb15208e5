import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { difficultyOf } from '../../src/core/layout';
import { durationOf, fold, layoutOf } from '../../src/core/record';
import { MAX_FILE_BYTES, readFile } from '../../src/formats/files';
import { describeProblem } from '../../src/locales/en';
import { words as russian } from '../../src/locales/ru';
import { dataPath, readData } from '../support/shared-data';
import { avf, evf, MINES, rmv, signedMvf, TIME_MS, unsignedMvf } from './binary-samples';

const movesOf = (bytes) =>
  readFile(bytes)
    .value.record.log.slice(1)
    .map(({ at, action }) => `${at} ${action.mark ?? action.kind} ${action.cell}`);
const edited = (bytes, at, value) => Uint8Array.from(bytes, (byte, place) => (place === at ? value : byte));

const SAMPLES = Object.entries({
  AVF: avf(),
  'AVF of a custom field, with a decimal comma': avf({ size: [6, 7, 7, 0, 10], time: '2,25' }),
  'EVF 0.3': evf(3),
  'EVF 0.4': evf(4),
  'EVF 0.4, transcoded': evf(4, { summary: 0x88 }),
  'RMV 1': rmv(1),
  'RMV 2': rmv(2),
  'MVF 0.75': unsignedMvf({ ending: '0123456789' }),
  'MVF 0.76': unsignedMvf({ ending: `${'Name'.padEnd(100)}0123456789` }),
  'MVF 0.96': unsignedMvf(),
  'MVF 0.97': signedMvf(2005),
  'MVF 2007': signedMvf(2007),
});

describe.each(SAMPLES)('%s', (name, bytes) => {
  test('gives the layout, the moves and the time', () => {
    const { record, ...rest } = readFile(bytes).value;
    expect(rest).toEqual({ kind: 'replay', durationMs: TIME_MS });
    expect(new Set(layoutOf(record).mines)).toEqual(new Set(MINES.map(([x, y]) => y * 8 + x)));
    expect(movesOf(bytes)).toEqual(['0 dig 0', '300 flag 29', '600 dig 14', '1250 dig 63']);
    expect(fold(record).phase).toBe('won');
  });

  test('is refused wherever it is cut, and by name once its header is whole', () => {
    // An old MVF without its events is a board.
    const lengths = Array.from(bytes.keys()).filter((length) => !(bytes[0] === 8 && length === 24));
    const messages = lengths.map((length) => describeProblem(readFile(bytes.slice(0, length)).problem));
    expect(new Set(messages.slice(48))).toEqual(new Set([`the ${name.slice(0, 3)} replay is cut short`]));
  });
});

describe('the time', () => {
  test("is the program's own, and the last move comes at it", () => {
    const { record, durationMs } = readFile(avf({ time: '2.24' })).value;
    expect([durationMs, durationOf(record)]).toEqual([1240, 1240]);
  });

  test("is the events' where the header is far out", () => {
    expect(readFile(avf({ time: '61.00' })).value.durationMs).toBe(TIME_MS);
  });

  test('goes on past 255 s in an old MVF', () => {
    expect(movesOf(unsignedMvf({ pause: 50_000 })).at(-1)).toBe('301250 dig 63');
  });
});

test('flags from before the start stand at time 0', () => {
  expect(movesOf(rmv(2, { flags: [[5, 1]] })).slice(0, 2)).toEqual(['0 flag 13', '0 dig 0']);
});

test('both buttons at once chord, and a lone letter is a press or a release', () => {
  const clicks = [
    ['pf', -400, 5, 0],
    ['l', -100, 0, 0],
    ['l', 0, 0, 0],
    ['cc', 1200, 4, 4],
    ['r', 1250, 4, 4],
    ['lr', 1250, 4, 4],
  ];
  const bytes = evf(4, { clicks });
  expect(movesOf(bytes)).toEqual(['0 flag 5', '0 dig 0', '1250 chord 36']);
  expect(readFile(bytes).value.mismatch).toEqual({ stated: 'won', played: 'unfinished' });
});

test('a second right click makes a question mark only in a program that has them', () => {
  const clicks = ['rc', 'rr', 'rc', 'rr'].map((event) => [event, 0, 5, 0]);
  const files = [
    avf({ clicks }),
    avf({ clicks, marks: true }),
    evf(4, { clicks }),
    evf(4, { clicks, summary: 8 }),
  ];
  expect(files.map((bytes) => movesOf(bytes)[1].split(' ')[1])).toEqual([
    'none',
    'question',
    'none',
    'question',
  ]);
});

const manyChords = Buffer.alloc(50_000 * 8, Uint8Array.of(7, 0, 0, 0, 0, 0, 0, 0));

test.each([
  ['this version of RMV is not supported', edited(rmv(2), 5, 3)],
  ['this version of EVF is not supported', edited(evf(4), 0, 5)],
  ['this version of MVF is not supported', signedMvf(2009)],
  ['the field must be from 1x1 to 100x100', avf({ size: [6, 200, 7, 0, 10] })],
  ['the field must be from 1x1 to 100x100', edited(evf(3), 3, 101)],
  ['the AVF replay is damaged near byte 9', edited(avf(), 8, 9)],
  ['the MVF replay is damaged near byte 7', edited(unsignedMvf(), 7, 0)],
  ['the EVF replay is damaged near byte 62', edited(evf(3), 6, 11)],
  ['the EVF replay is damaged near byte 63', edited(evf(3), 63, 77)],
  [
    'the replay is over the limit of 50000 moves',
    Buffer.concat([evf(3).slice(0, 63), manyChords, Buffer.of(0)]),
  ],
  ['the file is over the limit of 16 MB', Buffer.concat([rmv(1)], MAX_FILE_BYTES + 1)],
])('refusal %#: %s', (message, bytes) => {
  expect(describeProblem(readFile(bytes).problem)).toBe(message);
});

test('a mangled replay is playable, or is refused in both languages', () => {
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set();
  const survives = fc.property(fc.constantFrom(...SAMPLES), edits, ([, clean], changes) => {
    const bytes = [...clean];
    for (const [place, removed, added] of changes) bytes.splice(place % bytes.length, removed, ...added);
    const { value, problem } = readFile(Uint8Array.from(bytes));
    outcomes.add(value?.kind ?? problem.code);
    if (problem) {
      expect(describeProblem(problem)).toMatch(/^(?!.*(undefined|NaN)).+$/);
      expect(russian.problems.describe(problem)).toMatch(/^(?!.*(undefined|NaN)).*[а-я]/);
      return;
    }
    const times = [0, ...value.record.log.map(({ at }) => at), value.durationMs];
    expect(times.every((at, place) => Number.isInteger(at) && at >= (times[place - 1] ?? 0))).toBe(true);
    expect(fold(value.record)).not.toBeNull();
  });
  fc.assert(survives, { seed: 1, numRuns: 2500 });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['replay', 'replay-cut', 'replay-byte', 'replay-version']),
  );
});

test.skipIf(!existsSync(dataPath('replays')))(
  'real replays give the figures that other readers found',
  () => {
    const expected = readData('replays/expected.json');
    expect(expected).toHaveLength(15);
    for (const { file, width, height, mines, bbbv, result, seconds } of expected) {
      const { record, durationMs, mismatch } = readFile(readFileSync(dataPath(`replays/${file}`))).value;
      expect(record.setup, file).toMatchObject({ width, height, mineCount: mines });
      const found = [difficultyOf(layoutOf(record)).bbbv, fold(record).phase, durationMs / 1000, mismatch];
      expect(found, file).toEqual([bbbv, result, seconds, undefined]);
    }
  },
);
