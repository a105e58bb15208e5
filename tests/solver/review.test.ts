import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../../src/core/grid';
import { isTarget } from '../../src/solver/position';
import { reviewLoss } from '../../src/solver/review';
import { position } from '../support/positions';
import { bruteForce, smallPositions } from './oracles';

test('a coin toss that was not forced, because of the count of mines', () => {
  expect(reviewLoss(position(1, '.1...'), 0)).toMatchObject({
    verdict: 'avoidable',
    risk: 0.5,
    safe: { kind: 'safe', cell: 3, clues: [1], reason: { rule: 'count-needed', minesLeft: 1 } },
  });
});

test('a provable mine comes with its reason, and the nearest safe cell', () => {
  expect(reviewLoss(position(1, '..1', '.11'), 1)).toMatchObject({
    verdict: 'provable',
    risk: 1,
    mine: { clues: [2], reason: { rule: 'clue-full' } },
    safe: { kind: 'safe', cell: 0 },
  });
});

test('verdicts agree with brute force, and survive being sent from a worker', () => {
  const verdicts = new Set();
  const agrees = fc.property(smallPositions, fc.nat(), (seen, choice) => {
    const risks = bruteForce(seen);
    const inSight = allCells(seen).filter((cell) => isTarget(seen.tiles[cell]));
    const risky = inSight.filter((cell) => risks[cell] > 0);
    fc.pre(risky.length > 0);
    const cell = risky[choice % risky.length];
    const least = Math.min(...inSight.map((each) => risks[each]));

    const review = reviewLoss(seen, cell);
    verdicts.add(review.verdict);
    const unproven = least === 0 ? 'avoidable' : 'forced';
    expect(review.verdict).toBe(risks[cell] === 1 ? 'provable' : unproven);
    expect(review.risk).toBeCloseTo(risks[cell], 9);
    expect(review.safe ? risks[review.safe.cell] : 1).toBeCloseTo(least, 9);
    expect(review.safe?.kind === 'safe').toBe(least === 0);
    expect(structuredClone(review)).toEqual(review);
  });
  fc.assert(agrees, { seed: 1, numRuns: 400 });
  expect(verdicts.size).toBe(3);
});
