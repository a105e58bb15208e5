import { expect, test } from 'vitest';
import { LAYERS, musicMoodOf } from '../../src/audio/layers';
import { PRESETS } from '../../src/core/levels';
import { position } from './harness/games';

// Extreme has 540 safe cells, and Beginner 71.
test.each([
  [{ moves: 4 }, ''],
  [{ moves: 5 }, 'rhythm'],
  [{ moves: 24, left: 271 }, 'rhythm'],
  [{ moves: 25 }, 'rhythm melody'],
  [{ left: 270 }, 'melody'],
  [{ left: 108 }, 'melody'],
  [{ left: 107 }, 'melody tension'],
  [{ field: PRESETS.beginner, left: 36 }, ''],
  [{ field: PRESETS.beginner, left: 15 }, 'melody'],
  [{ field: PRESETS.beginner, left: 14 }, 'melody tension'],
  [{ moves: 99, left: 1, phase: 'paused' }, 'rhythm melody tension'],
  [{ moves: 99, left: 1, phase: 'lost' }, ''],
  [{ moves: 99, left: 0, phase: 'won' }, ''],
])('%j plays "%s"', (counts, expected) => {
  const mood = musicMoodOf(position(counts));
  expect(LAYERS.filter((layer) => mood[layer]).join(' ')).toBe(expected);
});
