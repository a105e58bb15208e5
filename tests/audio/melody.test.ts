import { expect, test } from 'vitest';
import { tune } from '../../src/audio/melody';
import { seededRandom } from '../../src/core/random';
import { BAR, times } from '../../src/terrains/note';

test.each([1, 2, 3, 4, 5])('twenty minutes of tune %i rest, vary and move mostly by step', (seed) => {
  const source = tune(seededRandom(seed));
  const bars = times((20 * 60) / BAR, () => source.next().value);
  const phrases = times(bars.length / 2, (index) => bars.slice(2 * index, 2 * index + 2).flat());
  const played = phrases.filter((phrase) => phrase.length > 0);
  expect(phrases[0]).not.toEqual([]);
  expect(played.length / phrases.length).toBeGreaterThan(0.45);
  expect(played.length / phrases.length).toBeLessThan(0.7);
  expect(new Set(played.map((phrase) => JSON.stringify(phrase))).size / played.length).toBeGreaterThan(0.6);

  const moves = played.flatMap((phrase) =>
    phrase.slice(1).map((step, index) => Math.abs(step.degree - phrase[index].degree)),
  );
  expect(moves.filter((move) => move === 1).length / moves.length).toBeGreaterThan(0.55);
  expect(Math.max(...moves)).toBeLessThanOrEqual(4);
  const degrees = bars.flat().map((step) => step.degree);
  expect([Math.min(...degrees), Math.max(...degrees)]).toEqual([-1, 7]);
});
