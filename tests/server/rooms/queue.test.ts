import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CALL_MS, COUNTDOWN_MS } from '../../../src/protocol/messages';
import { DUEL, FakeConnection, open, pass } from '../support/fake-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Ann has stepped aside from a queue, and Bob has come. */
async function called() {
  const room = open(DUEL, { code: null });
  const ann = room.join('ann');
  ann.command('aside', { isAside: true });
  expect(room.logic.waitingCount).toBe(1);
  const bob = room.join('bob');
  await pass(CALL_MS - 1);
  return { ...room, ann, bob };
}

test('a game waits for a player who has stepped aside, and starts when they are back', async () => {
  const { ann, bob, logic } = await called();
  expect(bob.state).toMatchObject({ stage: 'waiting', players: [{ isAside: true }, { nickname: 'bob' }] });
  expect(logic.waitingCount).toBe(0);
  ann.command('aside', { isAside: false });
  await pass(COUNTDOWN_MS);
  expect([ann.state.stage, ann.closed, bob.closed]).toEqual(['playing', null, null]);
});

test('the other is sent back to the queue when the call goes unanswered, and no game is stored', async () => {
  const { ann, bob, matches } = await called();
  await pass(1);
  expect([ann.closed, bob.closed]).toEqual(['unanswered', 'closed']);
  expect(matches.begin).not.toHaveBeenCalled();
});

test.each([
  ['once the other has come', null, true],
  ['from an invitation', 'ABCDEF', false],
])('nobody can step aside %s', async (_, code, isPaired) => {
  const { join, logic } = open(DUEL, { code });
  const ann = join('ann');
  if (isPaired) logic.admit({ id: 'bob', nickname: 'bob', rankPoints: 0 });
  ann.command('aside', { isAside: true });
  const bob = join('bob');
  await pass(COUNTDOWN_MS);
  expect(bob.state.stage).toBe('playing');
});

test('a player who is back in the queue after a drop is still aside', async () => {
  const { join, logic } = open(DUEL, { code: null });
  join('bob');
  logic.admit({ id: 'ann', nickname: 'ann', rankPoints: 0, isAside: true });
  const ann = new FakeConnection(logic, 'ann');
  await pass(CALL_MS);
  expect([ann.state.stage, ann.closed]).toEqual(['waiting', 'unanswered']);
});
