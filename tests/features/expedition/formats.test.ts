import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fold } from '../../../src/core/record';
import { rowsOf, viewOf } from '../../../src/core/view';
import { OWN_PACKS, RECORDS, SAVES } from '../../../src/features/expedition/formats';
import { readStored, writeStored } from '../../../src/formats/stored';
import { checkPack, readPack } from '../../../src/packs/reader/pack';
import { Run } from '../../../src/packs/run';
import { shipped } from '../../packs/support';

const textOf = ({ name }) => readFileSync(`tests/samples/${name}-1.json`, 'utf8');
const read = (format) => readStored(format, textOf(format)).value;

test.each([SAVES, RECORDS, OWN_PACKS])('$name of version 1 is read and written again whole', (format) => {
  expect(JSON.parse(writeStored(format, read(format)))).toEqual(JSON.parse(textOf(format)));
});

test('the saved run goes on, with its gear, crater and scan', () => {
  const [{ state, field }] = read(SAVES).runs;
  const run = Run.resume(shipped('expedition'), state);
  expect([run.nodeId, run.scope('gear.scans'), run.scope('gear.armour')]).toEqual(['meadow', 3, 1]);
  expect(rowsOf(viewOf(fold(field.record))).slice(0, 2)).toEqual(['X2F10001.', '12110001.']);
});

test('the saved pack still reads', () => {
  expect(readPack(read(OWN_PACKS)[0].files).value.title.en).toBe('Tiny');
});

describe('what the first release stored', () => {
  const textIn = (name) => readFileSync(`tests/samples/${name}.json`, 'utf8');

  test('a scan that passed over a wrong flag still does, also once written again', () => {
    const saves = readStored(SAVES, textIn('expedition-1-scan-over-flag')).value;
    for (const { runs } of [saves, readStored(SAVES, writeStored(SAVES, saves)).value])
      expect(rowsOf(viewOf(fold(runs[0].field.record))).slice(0, 2)).toEqual(['F0001...', '11112...']);
  });

  test('a pack that the checker warns of still reads', () => {
    const [{ files }] = readStored(OWN_PACKS, textIn('packs-1-with-warnings')).value;
    const codes = checkPack(files).problem.map(({ code }) => code);
    expect(codes).toEqual(['bag-without-player', 'lone-brace', 'no-area', 'no-room']);
    expect(readPack(files).value.id).toBe('careless');
  });
});
