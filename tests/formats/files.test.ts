import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells } from '../../src/core/grid';
import { difficultyOf } from '../../src/core/layout';
import { fixedFieldProblem } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { fold } from '../../src/core/record';
import { rowsOf } from '../../src/core/view';
import { MAX_FILE_BYTES, readFile } from '../../src/formats/files';
import { writeMbf } from '../../src/formats/mbf';
import { writeReplay } from '../../src/formats/replay';
import { describeProblem } from '../../src/locales/en';
import { hasData, readData } from '../support/shared-data';
import { bytesOf, MBF, MBF_HEX, POSITION, RAWVF, RAWVF_HEAD } from './file-samples';

const read = (content) => readFile(typeof content === 'string' ? bytesOf(content) : content);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const GRID = '*000\n0000\n000*\n';
const OWN_REPLAY = writeReplay(read(RAWVF).value.record);

test('tells the kinds apart by content', () => {
  expect(read(MBF).value).toEqual({ kind: 'board', layout: { width: 4, height: 3, mines: [0, 11] } });
  expect(read(GRID)).toEqual(read(MBF));
  expect(read(MBF_HEX)).toEqual(read(MBF));
  expect(read('0x4,0x3,0x0,0x2,0x0,0x0,0x3,0x2')).toEqual(read(MBF));
  expect(read('0403000200000302')).toEqual(read(MBF));
  expect(read(RAWVF).value).toMatchObject({ kind: 'replay', durationMs: 1250 });
  expect(read(OWN_REPLAY)).toEqual(read(RAWVF));
  expect(rowsOf(read(POSITION).value.position)).toEqual(['.....', '.212.', '.101F']);
});

const ENCODINGS = {
  'a byte order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'UTF-16 without a mark': utf16,
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n \n')}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last newline': (text) => text.trimEnd(),
};
const TYPINGS = {
  padding: (text) => text.replaceAll(' ', ' \t').replaceAll('\n', ' \n\u00a0 '),
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
};

describe.each([
  [
    'RAWVF',
    RAWVF,
    {
      ...TYPINGS,
      'a name in Windows-1251': (text) => Buffer.from(text.replace('Name', '\xd1\xe0\xef\xb8\xf0'), 'latin1'),
      'decimal commas': (text) => text.replaceAll('.', ','),
      'fractions of pixels': (text) => text.replace(/\((\d+) (\d+)\)/g, '($1.5 $2.25)'),
      'no sizes': (text) => text.replace(/^(Width|Height|Mines).*\n/gm, ''),
      'no Events line': (text) => text.replace('Events:\n', ''),
      'wrong columns and rows': (text) => text.replace(/ \d \d \(/g, ' 0 0 ('),
      'board events': (text) => text.replace('0.40', '0.00 start\nnumber1 2 1\n0.40'),
    },
  ],
  [
    'a position',
    POSITION,
    {
      ...TYPINGS,
      'notes around it': (text) => `From Tuesday\n${text}Which cell?\n`,
      'spaced cells and a times sign': (text) => text.replaceAll('x', '×').replace(/./g, '$& '),
    },
  ],
  [
    'a grid',
    GRID,
    {
      ...TYPINGS,
      'notes around it': (text) => `Board of 2020\n${text}Two mines\n`,
      'cells of a spreadsheet': (text) => text.replace(/./g, '"$&";'),
      'spaced cells': (text) => text.replace(/./g, '$& '),
    },
  ],
  ['hex', MBF_HEX, TYPINGS],
  [
    'our own replay',
    OWN_REPLAY,
    { 'a note and a code fence': (text) => `// Mine\n\`\`\`json\n${text}\n\`\`\`\n` },
  ],
])('%s', (_, clean, forms) => {
  test.each(Object.entries({ ...ENCODINGS, ...forms }))('reads the same with %s', (_, form) => {
    expect(read(form(clean))).toEqual({ ok: true, value: read(clean).value });
  });
});

const UNKNOWN =
  'not a board (MBF or a grid), a replay (AVF, EVF, MVF, RMV, RAWVF or ISO MINES) or a position (.mine)';
const ONE_CELL = 'a field of one cell has no room for both a mine and a safe cell';
const SIDES = 'the field must be from 1x1 to 100x100';

test.each([
  ['the file is empty', ' \r\n'],
  ['the file is over the limit of 16 MB', new Uint8Array(MAX_FILE_BYTES + 1)],
  [UNKNOWN, 'Dear diary,\ntoday I lost.\n'],
  [UNKNOWN, gzipSync(RAWVF)],
  [UNKNOWN, new Uint8Array(MAX_FILE_BYTES)],
  ["the board's header calls for 8 bytes, but there are 7", MBF.slice(0, 7)],
  ["the board's header calls for 8 bytes, but there are 9", Uint8Array.of(...MBF, 0)],
  ['the mine at 4,0 is outside the field', Uint8Array.of(4, 3, 0, 1, 4, 0)],
  ['the mine at 1,1 is listed twice', Uint8Array.of(4, 3, 0, 2, 1, 1, 1, 1)],
  [SIDES, Uint8Array.of(200, 200, 1, 0)],
  [SIDES, '1000000x1000000x5\nHH\n'],
  [SIDES, RAWVF.replace('Width: 4', 'Width: 101')],
  [SIDES, `Board:\n${'*0\n'.repeat(500)}`],
  ['a field of this size must have from 1 to 14 mines', POSITION.replace('x3\n', 'x15\n')],
  [ONE_CELL, Uint8Array.of(1, 1, 0, 1, 0, 0)],
  [ONE_CELL, '1x1x1\nH\n'],
  [ONE_CELL, 'Board:\n*\n'],
  [ONE_CELL, OWN_REPLAY.replace('"width":4,"height":3', '"width":1,"height":1')],
  [SIDES, OWN_REPLAY.replace('"width":4', '"width":400')],
  ['line 3: Width must be a whole number above 0', RAWVF.replace('Width: 4', 'Width: 0')],
  ['the JSON is not an ISO MINES replay', '{"name":"notes","version":3}'],
  ['the replay has a missing or bad value at data.setup.width', OWN_REPLAY.replace(':4', ':"4"')],
  ['the replay has a missing or bad value at data.log.1', OWN_REPLAY.replace('"dig"', '"Dig"')],
  [
    "the replay's log has no layout, or has a move that the rules do not allow",
    OWN_REPLAY.replace('"dig",3', '"dig",99'),
  ],
  ['line 1: "o" is not a cell', GRID.replace('0', 'O')],
  ['line 3: expected a row of 4 cells, found 3', GRID.replace('000*', '00*')],
  [SIDES, '*0\n'.repeat(500)],
  ['expected 3 rows, found 2', POSITION.replace('HHHHH\n', '')],
  ['expected 3 rows, found 4', `${POSITION}HHHHH\n`],
  ['line 3: expected a row of 5 cells, found 4', POSITION.replace('H212H', 'H212')],
  ['line 4: "9" is not a cell', POSITION.replace('101', '191')],
  ['line 4: a 1 has too few closed neighbours for its mines', POSITION.replace('101', '111')],
  ['the replay has no "Board:" with rows under it', RAWVF.slice(0, 40)],
  ['line 3: Width must be a whole number above 0', RAWVF.replace('Width: 4', 'Width: four')],
  ['the header says 3 mines, but the board has 2', RAWVF.replace('Mines: 2', 'Mines: 3')],
  ['line 15: expected an event such as "1.25 lc (40 72)"', RAWVF.replace('rc 1 1 (8 8)', 'rc 1 1')],
  ['line 15: expected an event such as "1.25 lc (40 72)"', RAWVF.replace('0.50', 'o.5o')],
  ['the replay is over the limit of 50000 moves', RAWVF_HEAD + '0 mr (0 0)\n'.repeat(50_000)],
  [
    'the replay is over the limit of 50000 moves',
    OWN_REPLAY.replace('"log":[', `$&${'[0,"hint"],'.repeat(50_000)}`),
  ],
  ['the file is over the limit of 1000000 lines', RAWVF + 'a\n'.repeat(1_000_000)],
  ['the JSON is not an ISO MINES replay', `{"data":[${'{},'.repeat(300_000)}0]}`],
  ['the JSON is damaged, or is not an ISO MINES replay', OWN_REPLAY.slice(0, -5)],
  ['the replay is from a newer release of ISO MINES', OWN_REPLAY.replace(/"version":\d+/, '"version":99')],
])('refusal %#: %s', (message, content) => {
  expect(describeProblem(read(content).problem)).toBe(message);
});

test('a replay with more lanterns or scans than any game has is refused, as it would be slow to fold', () => {
  const isRead = (lanterns, scans) => {
    const lay = [0, 'lay', [0, 2], Array.from({ length: lanterns }, (_, index) => index + 3)];
    const scanning = Array(scans).fill('[0,"scan",0,1],[0,"none",0]');
    const log = [lay, [0, 'dig', 1], ...JSON.parse(`[${scanning.join()}]`)];
    const setup = { width: 100, height: 100, mineCount: 2, rules: { flags: true, sight: 12 } };
    return read(JSON.stringify({ format: 'iso-mines-replay', version: 1, data: { setup, log } })).ok;
  };
  expect([isRead(300, 20), isRead(301, 20), isRead(300, 21)]).toEqual([true, false, false]);
});

test('any board comes back from MBF, whatever text its bytes resemble', () => {
  const side = fc.integer({ min: 2, max: 100 });
  const returns = fc.property(side, side, fc.nat(), (width, height, seed) => {
    const count = 1 + (seed % Math.min(400, width * height - 1));
    const layout = { width, height, mines: sample(allCells({ width, height }), count, seededRandom(seed)) };
    expect(read(writeMbf(layout)).value).toEqual({ kind: 'board', layout });
  });
  fc.assert(returns, { seed: 1, numRuns: 300 });
});

test('a mangled file gives something playable or a message, and never throws', () => {
  const samples = [MBF, ...[RAWVF, POSITION, MBF_HEX, OWN_REPLAY].map(bytesOf)];
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc
      .constantFrom('', '0', '9', '99999999999', '-', '*', '\n', ' ', ':', '(', 'Board:\n', 'lr')
      .map(bytesOf),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(4), insert), { minLength: 1, maxLength: 3 });
  const outcomes = new Set();
  const survives = fc.property(fc.constantFrom(...samples), edits, (clean, changes) => {
    const bytes = [...clean];
    for (const [place, removed, added] of changes)
      bytes.splice(place % (bytes.length + 1), removed, ...added);
    const { value, problem } = read(Uint8Array.from(bytes));
    outcomes.add(value?.kind ?? problem.code);
    if (problem) expect(describeProblem(problem)).toMatch(/^(?!.*(undefined|NaN)).+$/);
    else if (value.kind === 'replay') expect(fold(value.record)).not.toBeNull();
    else if (value.kind === 'board') expect(read(writeMbf(value.layout)).value).toEqual(value);
    else {
      expect(fixedFieldProblem(value.position)).toBeNull();
      expect(rowsOf(value.position).join('')).toMatch(/^[0-8.F]+$/);
      expect(value.position.tiles).toHaveLength(value.position.width * value.position.height);
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 5000 });
  expect(outcomes.size).toBeGreaterThan(15);
});

test.skipIf(!hasData)("real games' boards keep their 3BV, openings and islands through MBF", () => {
  const games = readData('games.json');
  expect(games).toHaveLength(41);
  for (const { id, width, height, mines, bbbv, openings, islands } of games) {
    const { layout } = read(
      Uint8Array.of(width, height, mines.length >> 8, mines.length & 255, ...mines.flat()),
    ).value;
    expect(difficultyOf(layout), id).toEqual({ bbbv, openings, islands });
  }
});
