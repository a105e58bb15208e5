import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fold, layoutOf } from '../../src/core/record';
import { readFile } from '../../src/formats/files';
import { readReplay, writeReplay } from '../../src/formats/replay';
import { readRawvf } from '../../src/formats/replays/rawvf';
import { dataPath, hasData, readData } from '../support/shared-data';
import { RAWVF, RAWVF_HEAD } from './file-samples';

/** The moves made by events such as `lc 0,1`, with a column and a row. */
function movesOf(script, head = RAWVF_HEAD) {
  const events = script.split('; ').map((text) => {
    const [name, x = 0, y = 0] = text.split(/[ ,]/);
    return `0.0 ${name} (${x * 16 + 3} ${y * 16 + 3})\n`;
  });
  const [, ...moves] = readRawvf(head + events.join('')).value.record.log;
  return moves.map(({ action }) => `${action.mark ?? action.kind} ${action.cell}`).join('; ');
}

test.each([
  ['a dig lands under the release', 'lc 0,0; lr 1,0', 'dig 1'],
  ['a release off the field does nothing', 'lc 1,0; lr 4,0; lc 1,0; lr -1,1', ''],
  ['a recording may begin at the first release', 'lr 1,0; lr 1,1', 'dig 1'],
  ['a flag lands under the press', 'rc 0,0; rr 1,0; rc 0,0; rr', 'flag 0; none 0'],
  ['marks can be switched on', 'mt; rc; rr; rc; rr; rc; rr', 'flag 0; question 0; none 0'],
  ['left, right, left up first', 'lc 1,0; rc 1,0; lr 1,0; rr 1,0', 'chord 1'],
  ['left, right, right up first', 'lc 1,0; rc 1,0; rr 1,0; lr 1,0', 'chord 1'],
  ['a flag that runs into a chord', 'rc 0,0; lc 1,0; rr 1,0; lr 1,0', 'flag 0; chord 1'],
  ['two chords on one right press', 'rc; lc; lr 1,0; lc; lr 1,1; rr', 'flag 0; chord 1; chord 5'],
  ['middle and Shift chords', 'mc; mr 1,0; sc; lr 1,1', 'chord 1; chord 5'],
  ['wasted clicks are kept', 'lc; lr 1,0; lc; lr 1,0; rc 1,0; rr', 'dig 1; dig 1; flag 1'],
  ['nothing follows the end', 'lc; lr 0,0; lc; lr 1,0', 'dig 0'],
])('%s', (_, script, moves) => {
  expect(movesOf(script)).toBe(moves);
});

test('the header can switch marks on and change the size of a cell', () => {
  expect(movesOf('rc; rr; rc', RAWVF_HEAD.replace('Off', 'On'))).toBe('flag 0; question 0');
  expect(movesOf('lc; lr 2,0', `SquareSize: 32\n${RAWVF_HEAD}`)).toBe('dig 1');
});

test('QuestionMarks is another name for Marks, and either turns them on', () => {
  expect(movesOf('rc; rr; rc', `QuestionMarks: On\n${RAWVF_HEAD}`)).toBe('flag 0; question 0');
});

test('with SuperClick a left click on a number chords, and on a closed cell still digs', () => {
  const script = 'lc; lr 1,0; rc 0,0; rr; lc; lr 1,0';
  expect(movesOf(script, `SuperClick: On\n${RAWVF_HEAD}`)).toBe('dig 1; flag 0; chord 1');
  expect(movesOf(script, `SuperClick: Off\n${RAWVF_HEAD}`)).toBe('dig 1; flag 0; dig 1');
});

test('with SuperFlag a right click on a number flags its neighbours, if all are mines', () => {
  const head = 'Board:\n*0*00\n00000\n0000*\nEvents:\n';
  const script = 'lc; lr 0,2; rc 1,1; rr; lc; lr 1,0; rc 1,1; rr';
  expect(movesOf(script, `SuperFlag: On\n${head}`)).toBe('dig 10; flag 6; dig 1; flag 0; flag 2');
  expect(movesOf(script, head)).toBe('dig 10; flag 6; dig 1; flag 6');
});

test.each([
  [`Status: won\n${RAWVF}`, undefined],
  [`Status: Loss\n${RAWVF}`, { stated: 'lost', played: 'won' }],
  [`Status: won\n${RAWVF_HEAD}0 lr (56 8)\n`, { stated: 'won', played: 'unfinished' }],
  [`${RAWVF_HEAD}0 lr (56 8)\n1.5 boom\n`, { stated: 'lost', played: 'unfinished' }],
  [`Status: paused\n${RAWVF}`, undefined],
])('a stated result is held against the moves: %#', (text, mismatch) => {
  expect(readRawvf(text).value.mismatch).toEqual(mismatch);
});

test.skipIf(!hasData)('real recordings with SuperClick are won, and no real recording gets a warning', () => {
  const replayAt = (path) => readFile(readFileSync(dataPath(path))).value;
  const recordings = (folder) =>
    readData(`${folder}/expected.json`).filter(({ file }) => file.endsWith('.rawvf'));
  expect(recordings('replays')).toHaveLength(2);
  for (const { file, result, seconds } of recordings('replays')) {
    const { record, durationMs, mismatch } = replayAt(`replays/${file}`);
    expect([fold(record).phase, durationMs / 1000, mismatch], file).toEqual([result, seconds, undefined]);
  }
  for (const { file } of recordings('files'))
    expect(replayAt(`files/${file}`).mismatch, file).toBeUndefined();
});

test('times start at zero and never step back', () => {
  const events = '-0.3 rc (0 0)\n-0.2 rr (0 0)\n1.005 lc (20 0)\n1.001 lr (20 0)\n2.5 mv (1 1)\n2.6 l';
  const { record, durationMs } = readRawvf(RAWVF_HEAD + events).value;
  expect(record.log.map(({ at }) => at)).toEqual([0, 0, 1005]);
  expect(durationMs).toBe(2600);
});

test('a recording cut off inside a click keeps the moves before it', () => {
  expect(fold(readRawvf(RAWVF.slice(0, -4)).value.record).tally.clicks).toBe(2);
});

test('a recording can be saved as our own replay', () => {
  const { record } = readRawvf(RAWVF).value;
  expect(fold(record).phase).toBe('won');
  expect(readReplay(writeReplay(record)).value).toEqual(record);
});

test.skipIf(!hasData)('real recordings give the moves that other readers found', () => {
  const games = readData('games.json');
  const ids = {
    'arbiter-rev5-8x8': 'g24',
    'arbiter-rev6-30x8': 'g29',
    'arbiter-rev6-8x30': 'g30',
    'freesweeper-16x16-lost': 'g36',
    'freesweeper-30x16': 'g40',
    'msx-16x16-a': 'g35',
    'msx-16x16-b': 'g37',
  };
  for (const [name, id] of Object.entries(ids)) {
    const { record } = readFile(readFileSync(dataPath(`files/${name}.rawvf`))).value;
    const { width } = layoutOf(record);
    // Their lists only toggle flags, so they leave out the click that lifts a question mark.
    const questions = new Set();
    const moves = record.log
      .filter(({ action: { kind, mark, cell } }) => {
        if (mark === 'question') questions.add(cell);
        return kind !== 'lay' && !(mark === 'none' && questions.delete(cell));
      })
      .map(({ at, action: { kind, cell } }) => [
        at,
        kind === 'mark' ? 'flag' : kind,
        cell % width,
        Math.floor(cell / width),
      ]);
    expect(moves, name).toEqual(games.find((game) => game.id === id).moves);
  }
});
