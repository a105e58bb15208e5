import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { MBF, POSITION, RAWVF } from '../formats/file-samples';
import { bruteForceGrade } from '../solver/grade-oracle';
import { clearsByLogic } from '../solver/oracles';
import { dataPath, hasData, readData } from '../support/shared-data';

const folder = mkdtempSync(join(tmpdir(), 'iso-mines-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function cli(...args) {
  const [out, errors] = [[], []];
  const code = await run(args, {
    print: async (line) => void out.push(line),
    printError: (line) => errors.push(line),
  });
  return { code, out, errors };
}

async function json(...args) {
  const { code, out, errors } = await cli(...args);
  expect({ code, errors }).toEqual({ code: 0, errors: [] });
  return out.map((line) => JSON.parse(line));
}

test('inspect describes each kind of file, whatever its name', async () => {
  const board = { width: 4, height: 3, mines: 2, bbbv: 2, openings: 2, islands: 0 };
  expect(await json('inspect', file('a.rawvf', MBF))).toEqual([board]);
  expect(await json('inspect', file('b.mbf', RAWVF))).toEqual([{ ...board, result: 'won', seconds: 1.25 }]);
  const sides = [0.5, null, null, null, 0.5];
  expect(await json('inspect', file('c', POSITION))).toEqual([
    { width: 5, height: 3, mines: 3, probabilities: [[0, 0, 1, 0, 0], sides, sides] },
  ]);
});

test('inspect warns of a result that contradicts the header, and still prints its JSON', async () => {
  const { code, out, errors } = await cli('inspect', file('d', `Status: lost\n${RAWVF}`));
  const warning = expect.stringContaining('says that the game was lost, but its moves leave it won');
  expect([code, errors]).toEqual([0, [warning]]);
  expect(out.map((line) => JSON.parse(line))).toMatchObject([{ result: 'won', warning }]);
});

test.skipIf(!hasData)('inspect gives the expected answer for every real file', async () => {
  const files = readData('files/expected.json');
  expect(files).toHaveLength(17);
  for (const { file: name, width, height, mines, bbbv, time, result } of files) {
    const [facts] = await json('inspect', dataPath(`files/${name}`));
    expect(facts, name).toMatchObject({
      width,
      height,
      mines,
      bbbv,
      ...(result && { result, seconds: time }),
    });
  }
});

test('generate prints different no-guess fields, the same for the same seed', async () => {
  const args = ['generate', '--level', 'pro', '--count=3', '--seed', '-5', '--first', '29,0'];
  const fields = await json(...args);
  expect(await json(...args)).toEqual(fields);
  expect(new Set(fields.map(({ mines }) => String(mines))).size).toBe(3);
  for (const { mines, ...rest } of fields) {
    expect(rest).toEqual({ width: 30, height: 16, first: [29, 0] });
    expect(mines).toHaveLength(99);
    expect(clearsByLogic({ ...rest, mines: mines.map(([x, y]) => y * 30 + x) }, 29)).toBe(true);
  }
});

test('generate defaults to one new field from the centre', async () => {
  const [one, other] = [
    await json('generate', '--level', '20x10x40'),
    await json('generate', '--level', '20x10x40'),
  ];
  expect(one).toMatchObject([{ width: 20, height: 10, first: [10, 5] }]);
  expect(other).not.toEqual(one);
});

// The first 16 digits of the SHA-256 of what the released build prints.
test.each([
  ['beginner', 'e2c2e72720ae42c5'],
  ['amateur', 'db008d57a48d83c3'],
  ['pro', '784be9d3851d7429'],
  ['extreme', 'd479e7f2cd0fa8b4'],
  ['9x9x24', 'd2081544ada854f3'],
  ['5x40x60', '8f7c7c4fc5c3d6c5'],
  ['9x9x1', '5340d8ed073f9d40'],
])('with no grade, a seed gives the released %s fields', async (level, digest) => {
  const { out } = await cli('generate', '--level', level, '--seed', '7', '--count', '20');
  expect(
    createHash('sha256')
      .update(`${out.join('\n')}\n`)
      .digest('hex')
      .slice(0, 16),
  ).toBe(digest);
});

test.each(['easy', 'tricky', 'hard'])(
  'generate --grade %s prints such fields, the same for a seed',
  async (grade) => {
    const args = ['generate', '--level', 'beginner', '--count=3', '--seed=1', '--grade', grade];
    const fields = await json(...args);
    expect(await json(...args)).toEqual(fields);
    const gradeOf = ({ mines, ...size }) =>
      bruteForceGrade({ ...size, mines: mines.map(([x, y]) => y * 9 + x) }, 40);
    expect(fields.map(gradeOf)).toEqual([grade, grade, grade]);
  },
);

test('help names every command', async () => {
  const { code, out } = await cli('generate', '--help');
  expect(code).toBe(0);
  expect(out.join()).toMatch(/--port.*inspect FILE.*generate --level/s);
});

const huge = file('huge', '');
truncateSync(huge, 2 ** 25);

test.each([
  ['unknown command "so lve"', ['so\nlve']],
  ['unknown option --prot', ['--prot', '1']],
  ['--port needs a value', ['--port']],
  ['--port must be a whole number from 0 to 65535, not "70000"', ['--port', '70000']],
  ['inspect needs a file', ['inspect']],
  ['unexpected "b"', ['inspect', 'a', 'b']],
  ['no such file', ['inspect', join(folder, 'absent')]],
  ['it is a folder', ['inspect', folder]],
  ['over the limit of 16 MB', ['inspect', huge]],
  ['contradictory', ['inspect', file('lie', '3x1x2\nH1H\n')]],
  ['generate needs --level', ['generate']],
  ['--level needs a value', ['generate', '--level', '--count', '2']],
  ['--level must be beginner, amateur, pro, extreme or WxHxM', ['generate', '--level', 'hard']],
  ['from 4x4 to 100x100', ['generate', '--level', '101x9x10']],
  ['at most 30% mines', ['generate', '--level', '10x10x31']],
  ['--grade must be one of easy, tricky, hard', ['generate', '--level', 'pro', '--grade', 'pro']],
  ['found no tricky field', ['generate', '--level', '100x100x1', '--grade', 'tricky']],
  ['--count must be a whole number from 1', ['generate', '--level', 'pro', '--count', '0']],
  ['--seed must be a whole number', ['generate', '--level', 'pro', '--seed', '1.5']],
  ['--first must be X,Y from 0,0 to 29,15', ['generate', '--level', 'pro', '--first', '0,16']],
])('bad input gets one line and exit code 1: %s', async (cause, args) => {
  expect(await cli(...args)).toEqual({ code: 1, out: [], errors: [expect.stringContaining(cause)] });
});
