import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OWN_PACKS, RECORDS, SAVES } from '../../src/app/expedition/formats';
import { fold } from '../../src/core/record';
import { rowsOf, viewOf } from '../../src/core/view';
import { readStored, writeStored } from '../../src/formats/stored';
import { readPack } from '../../src/packs/reader/pack';
import { Run } from '../../src/packs/run';
import { shipped } from './support';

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
