import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { COUNTDOWN_MS, GRACE_MS } from '../../../src/protocol/messages';
import { countsOnline, EARLY_MS } from '../../../src/protocol/rewards';
import { COOP, DUEL, minesWith, pass, started } from '../support/fake-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const storedBy = ({ finish }) =>
  Object.fromEntries(
    finish.mock.calls.flatMap(([, due]) => due.map(({ userId, outcome }) => [userId, outcome])),
  );

test('co-op goes on alone after a drop in its first seconds, and pays', async () => {
  const { ann, bob } = await started(COOP);
  await pass(5000);
  ann.drop();
  await pass(GRACE_MS);
  expect(bob.state).toMatchObject({ stage: 'playing', outcome: null });
  bob.clear();
  await pass();
  expect(bob.state.outcome).toMatchObject({ won: true, coins: 5 });
});

test.each([
  ['a mine', (bob) => bob.dig(6), false],
  ['resigning', (bob) => bob.command('resign'), false],
  ['clearing', (bob) => bob.clear(minesWith(80)), true],
])(
  'a duel whose rival left in its first seconds, ended later by %s, counts as was said',
  async (_, end, counts) => {
    const { ann, bob, matches } = await started(DUEL);
    await pass(5000);
    ann.drop();
    await pass(20_000);
    end(bob);
    await pass();
    expect(Object.values(storedBy(matches)).map(countsOnline)).toEqual([counts, counts]);
  },
);

const SECOND_TO_GO = { drops: (bob) => bob.drop(), resigns: (bob) => bob.command('leave') };

test.each(Object.keys(SECOND_TO_GO))('a duel pays nobody when one drops and the other %s', async (how) => {
  const { ann, bob, matches, onClosed } = await started(DUEL);
  await pass(EARLY_MS);
  ann.drop();
  await pass(5000);
  SECOND_TO_GO[how](bob);
  await pass(GRACE_MS);
  const lost = { won: false, own: true, coins: 0, points: 0 };
  expect(storedBy(matches)).toMatchObject({ ann: lost, bob: lost });
  expect(onClosed).toHaveBeenCalledOnce();
});

test('a duellist who was only reloading when the rival gave up wins on returning', async () => {
  const { ann, bob, join } = await started(DUEL);
  await pass(EARLY_MS);
  ann.drop();
  bob.command('resign');
  await pass(GRACE_MS - 1);
  const back = join('ann');
  await pass();
  expect(back.state).toMatchObject({ stage: 'over', outcome: { won: true, cause: 'resigned', coins: 10 } });
});

test.each([DUEL, COOP])(
  '$kind: a guest who left gets the seat back, with its result and a rematch',
  async (options) => {
    const { ann, bob, join } = await started(options);
    bob.command('leave');
    await pass();
    const back = join('bob');
    expect([back.state.outcome.cause, ann.state.players[1].hasLeft]).toEqual(['resigned', false]);
    for (const player of [ann, back]) player.command('rematch');
    await pass(COUNTDOWN_MS);
    expect(back.state.stage).toBe('playing');
  },
);

test('a quick match never leads one who left it back there', async () => {
  const { bob, join } = await started(DUEL, { code: null });
  bob.command('leave');
  expect(join('bob')).toBe(false);
});
