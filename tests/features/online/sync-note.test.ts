import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readNote } from '../../../src/features/online/sync/note';

const sample = JSON.parse(readFileSync('tests/samples/sync-1.json', 'utf8'));
const read = (json) => readNote({ store: { note: async () => json } });

test('the sample of the note opens, and one that cannot be read leads to the question', async () => {
  expect(await read(sample)).toEqual(sample.data);
  expect(await read({ ...sample, version: 2 })).toEqual({ owner: null, mustAsk: true, sent: 0, received: 0 });
  expect(await read(undefined)).toMatchObject({ mustAsk: false });
});
