import { expect, test } from 'vitest';
import { FollowUps } from '../../src/shell/follow-ups';

function open() {
  const [tasks, done] = [[], []];
  const followUps = new FollowUps((run) => tasks.push(run));
  const job = (name) => () => done.push(name);
  return { followUps, tasks, done, job };
}

test('outside a move a job runs at once', () => {
  const { followUps, tasks, done, job } = open();
  followUps.add(job('a'));
  expect([done, tasks.length]).toEqual([['a'], 0]);
});

test('the jobs of a move get a task each, and later ones keep their turn', () => {
  const { followUps, tasks, done, job } = open();
  followUps.during(() => {
    followUps.add(() => followUps.add(job('from a job')));
    followUps.add(job('in the move'));
  });
  followUps.add(job('later'));
  followUps.addFirst(job('first'));
  const afterEachTask = [];
  for (const task of tasks) {
    task();
    afterEachTask.push(done.length);
  }
  expect(afterEachTask).toEqual([1, 1, 2, 3, 4]);
  expect(done).toEqual(['first', 'in the move', 'later', 'from a job']);
});

test('finishing runs each job once, also those that jobs add', () => {
  const { followUps, tasks, done, job } = open();
  followUps.during(() => followUps.add(() => followUps.add(job('a'))));
  followUps.finish();
  expect(done).toEqual(['a']);
  for (const task of tasks) task();
  expect(done).toEqual(['a']);
});

test('a job that throws holds up no other', () => {
  const { followUps, tasks, done, job } = open();
  followUps.during(() => {
    followUps.add(() => JSON.parse('{'));
    followUps.add(job('next'));
  });
  expect(tasks[0]).toThrow(SyntaxError);
  tasks[1]();
  followUps.add(job('at once'));
  expect(done).toEqual(['next', 'at once']);
});
