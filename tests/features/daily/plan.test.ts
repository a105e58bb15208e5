import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { weekOf } from '../../../src/features/daily/days';
import { dailyPlan } from '../../../src/features/daily/plan';
import { readLink } from '../../../src/formats/link';
import { runJob } from '../../../src/shell/solver/jobs';

const WEEK = weekOf('2031-03-04').map(dailyPlan);
const minesOf = ({ field, start, seed, grade }) =>
  runJob({ name: 'generate', input: { field, first: start, seed, grade } });

test('the fields climb from easy to hard through the week', () => {
  const gradeOf = (plan) =>
    runJob({ name: 'grade', input: { layout: { ...plan.field, mines: minesOf(plan) }, first: plan.start } });
  expect(WEEK.map(gradeOf)).toEqual(['easy', 'easy', 'tricky', 'tricky', 'tricky', 'hard', 'hard']);
});

// Players on two releases compare results, so a change of the generator that moves these must be meant.
test('the fields of a week are always the same', () => {
  expect(createHash('sha1').update(WEEK.map(minesOf).join('|')).digest('hex')).toMatchInlineSnapshot(
    `"6a7e843d5cd341ba9d922453f3b25f323803c032"`,
  );
});

test('no link gives a daily field by its date or by its seed', () => {
  const [plan] = WEEK;
  expect(minesOf({ ...plan, seed: 20310303 })).not.toEqual(minesOf(plan));
  const linked = readLink(`level=amateur&seed=${plan.seed}`, []);
  expect(linked.problems).toEqual([]);
  expect(minesOf({ ...plan, seed: linked.plan.seed })).not.toEqual(minesOf(plan));
});
