import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fold } from '../../src/core/record';
import { SAVES } from '../../src/features/expedition/formats';
import { readReplay, writeReplay } from '../../src/formats/replay';
import { REPLAY_LIST } from '../../src/formats/replay-list';
import { PARKED_GAMES, SAVED_GAME } from '../../src/formats/saved-game';
import { readStored, writeStored } from '../../src/formats/stored';

const sample = (name, version) => readFileSync(`tests/samples/${name}-${version}.json`, 'utf8');

describe.each([SAVED_GAME, PARKED_GAMES, REPLAY_LIST, SAVES])('$name', (format) => {
  const rewritten = (version) =>
    JSON.parse(writeStored(format, readStored(format, sample(format.name, version)).value));

  test('is version 2 with a quick move in it, and opens whole', () => {
    expect(sample(format.name, 2)).toContain('"flagAround"');
    expect(rewritten(2)).toMatchObject(JSON.parse(sample(format.name, 2)));
  });

  test('stays version 1 without one, and leaves version 3 alone', () => {
    expect(rewritten(1).version).toBe(1);
    const later = sample(format.name, 2).replace('"version":2', '"version":3');
    expect(readStored(format, later).problem).toEqual({ code: 'newer' });
  });
});

test('a replay file of version 2 plays to its win, with each quick move as one click', () => {
  const recording = readReplay(sample('replay', 2)).value;
  const clicks = recording.log.filter(({ action }) =>
    ['dig', 'chord', 'mark', 'flagAround'].includes(action.kind),
  );
  expect(fold(recording)).toMatchObject({ phase: 'won', tally: { clicks: clicks.length } });
  expect(JSON.parse(writeReplay(recording)).version).toBe(2);
  expect(JSON.parse(writeReplay(readReplay(sample('replay', 1)).value)).version).toBe(1);
});
