import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readStored, writeStored } from '../../src/formats/stored';
import { viewedGameFormat } from '../../src/shell/viewed-game';

test.each(['replay', 'review'])('the place in a %s, of version 1, opens whole', (viewer) => {
  const format = viewedGameFormat(viewer);
  const text = readFileSync(`tests/samples/${format.name}-1.json`, 'utf8');
  expect(JSON.parse(writeStored(format, readStored(format, text).value))).toEqual(JSON.parse(text));
  expect(readStored(format, text.replace('"lay"', '"dig"')).ok).toBe(false);
});
