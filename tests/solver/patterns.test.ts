import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../../src/core/grid';
import { Tile } from '../../src/core/view';
import { proofsIn } from '../../src/solver/prover';
import { position } from '../support/positions';
import { bruteForce, smallPositions } from './oracles';

const transposed = (rows) => rows[0].split('').map((_, x) => rows.map((row) => row[x]).join(''));
const mirrored = (rows) => rows.map((row) => row.split('').reverse().join(''));
const turnsOf = (rows) =>
  [rows, transposed(rows)]
    .flatMap((each) => [each, mirrored(each)])
    .flatMap((each) => [each, each.toReversed()]);

// `s` and `m` are the safe cells and mines that the pattern proves. `~`, `S` and `M` are its shared cells.
test.each([
  ['single', false, 2, ['1Fs..', '11s..']],
  ['1-1', false, 7, ['01~..', '01~..', '12s..', '.....']],
  ['1-1', true, 5, ['0001~', '0012~', '223Fs', 'FF3F.']],
  ['1-2', false, 5, ['01~..', '02~..', '24m..', 'FF...']],
  ['1-2', true, 7, ['0001.', '1113.', 'F32FF', 'm~~s.']],
  ['1-2-1', false, 5, ['0001.', '0002.', '1213.', 'MSMs.']],
  ['1-2-1', true, 5, ['02F..', '02Fs.', '132s.', 'MSMs.']],
  ['1-2-2-1', false, 5, ['01S..', '02M..', '02M..', '01S..']],
  ['1-2-2-1', true, 5, ['0002F', '1223F', 'SMMSs', '.....']],
  ['corner', false, 5, ['01~..', '13~..', '~~m..', '.....']],
  ['corner', false, 5, ['.101~.', '.224~.', '..mmm.', '......']],
  ['corner', true, 7, ['01F...', '023~~m', '23F23~', 'FF211~']],
  ['hole', false, 3, ['.sss.', '.~1~.', '11111', '00000']],
  ['pair', false, 5, ['001F.', '1122.', '~~1..', 'm212.']],
  ['several', false, 6, ['0001.', '1112.', '~~1~.', 's234.', 's~~m.']],
  ['counting', false, 5, ['002Fs', '113FF', '2F222', 'F2100']],
  ['counting', false, 5, ['01F~~', '0124~', '112~~', '~~2ss']],
])('%s (reduced: %s) is recognised in every turn and mirror', (id, reduced, mineCount, drawing) => {
  for (const rows of turnsOf(drawing)) {
    const seen = position(mineCount, ...rows.map((row) => row.replace(/[smSM~]/g, '.')));
    const drawn = (letters) => allCells(seen).filter((cell) => letters.includes(rows.join('')[cell]));
    const sorted = (cells) => cells.toSorted((a, b) => a - b);
    const patterns = proofsIn(seen).map(({ proof: { pattern } }) => ({
      ...pattern,
      shared: sorted(pattern.shared),
      safe: sorted(pattern.safe),
      mines: sorted(pattern.mines),
    }));
    expect(patterns[0]).toMatchObject({ id, reduced });
    expect(patterns).toContainEqual(
      expect.objectContaining({ id, shared: drawn('~SM'), safe: drawn('sS'), mines: drawn('mM') }),
    );
  }
});

test('a safe cell that rests on an unflagged mine is as hard as the pattern that shows the mine', () => {
  const seen = position(6, '...2....', '13......');
  const proofOf = (cell) => proofsIn(seen).find(({ proof }) => proof.cell === cell);
  expect(proofOf(4)).toMatchObject({ kind: 'safe', hardest: 'corner', proof: { pattern: { id: 'single' } } });
  seen.tiles[2] = seen.tiles[10] = Tile.flag;
  expect(proofOf(4).hardest).toBe('single');
});

test('every certain cell but a flagged mine gets a proof, and no other cell does', () => {
  const holds = fc.property(smallPositions, (seen) => {
    const expected = bruteForce(seen).flatMap((risk, cell) =>
      risk === 0 || (risk === 1 && seen.tiles[cell] !== Tile.flag) ? `${cell} ${risk ? 'mine' : 'safe'}` : [],
    );
    const proven = proofsIn(seen).map(({ kind, proof }) => `${proof.cell} ${kind}`);
    expect(new Set(proven)).toEqual(new Set(expected));
  });
  fc.assert(holds, { seed: 2, numRuns: 300 });
});
