import { expect, test } from 'vitest';
import { Director } from '../../../src/features/showcase/director';

function direct(moves, movesCamera) {
  const [hours, shots] = [[], []];
  const stage = { glideToHour: (hour) => hours.push(hour), sweepTo: (shot) => shots.push(shot) };
  const director = new Director(stage, { width: 12, height: 12 }, () => movesCamera);
  for (let move = 0; move < moves; move++) director.onMove(move);
  director.onEnd();
  const last = shots.at(-1);
  director.onAfterglow();
  return { hours, shots, last };
}

test('a day passes in a game, and close-ups end on the whole island', () => {
  const { hours, shots, last } = direct(60, true);
  expect(hours).toEqual(['noon', 'evening', 'dusk']);
  expect(shots.filter((shot) => shot?.zoom > 1.5).length).toBeGreaterThan(2);
  expect(shots.filter((shot) => shot?.isLow)).toHaveLength(2);
  expect(last).toBeNull();
});

test('a short game still ends at dusk', () => {
  expect(direct(5, true).hours).toEqual(['evening', 'dusk']);
});

test('under reduced motion only the light changes', () => {
  expect(direct(60, false)).toMatchObject({ hours: ['noon', 'evening', 'dusk'], shots: [] });
});
