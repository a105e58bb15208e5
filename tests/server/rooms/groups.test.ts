import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { COUNTDOWN_MS, GRACE_MS } from '../../../src/protocol/messages';
import { INVITATION_MS } from '../../../src/server/rooms/room-logic';
import { COOP, DUEL, open, pass } from '../support/fake-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const GROUP = { ...COOP, seats: 4 };
const NAMES = ['ann', 'bob', 'cat', 'dan'];
const namesIn = ({ state }) => state.players.map(({ nickname, color }) => `${nickname} ${color}`);

function gathered(count, options = GROUP) {
  const room = open(options);
  return { ...room, ...Object.fromEntries(NAMES.slice(0, count).map((name) => [name, room.join(name)])) };
}

async function playing(count, options) {
  const room = gathered(count, options);
  room.ann.command('start');
  await pass(COUNTDOWN_MS);
  return room;
}

describe('gathering', () => {
  test('waits for the host’s word, which a guest cannot give, and which needs a guest', async () => {
    const { ann, join, matches } = gathered(1);
    ann.command('start');
    const bob = join('bob');
    bob.command('start');
    await pass(COUNTDOWN_MS);
    expect([ann.state.stage, ann.state.mayStart, bob.state.mayStart]).toEqual(['waiting', true, undefined]);
    ann.command('start');
    ann.command('start');
    await pass(COUNTDOWN_MS);
    expect([bob.state.stage, matches.begin.mock.calls.length]).toEqual(['playing', 1]);
  });

  test('starts by itself with four, and seats no fifth; a duel seats two whatever it is asked', async () => {
    const { dan, join } = gathered(4);
    expect([join('eve'), gathered(3, { ...DUEL, seats: 4 }).cat]).toEqual([false, false]);
    await pass(COUNTDOWN_MS);
    expect(dan.state.stage).toBe('playing');
  });

  test('changes nobody’s colour when one leaves, and outlasts its host', async () => {
    const { ann, cat, join } = gathered(3);
    ann.command('leave');
    join('eve');
    expect(namesIn(cat)).toEqual(['bob 1', 'cat 2', 'eve 0']);
    cat.command('start');
    await pass(COUNTDOWN_MS);
    expect(cat.state.stage).toBe('playing');
  });

  test('starts without one who went while the game was stored, and keeps no record for them', async () => {
    const { ann, cat, matches } = gathered(3);
    ann.command('start');
    cat.command('leave');
    await pass(COUNTDOWN_MS);
    expect([ann.state.stage, matches.discard.mock.calls]).toEqual([
      'playing',
      [[ann.state.matchId, ['cat']]],
    ]);
  });
});

describe('a game', () => {
  test('shows each cursor to all the others, and gives a returning player the flags’ owners', async () => {
    const { ann, bob, cat, join } = await playing(3);
    cat.command('cursor', { cell: 40 });
    expect([ann, bob, cat].map((player) => player.last('cursor')?.seat)).toEqual([2, 2, undefined]);
    for (const cell of [6, 15, 24]) bob.flag(cell);
    cat.flag(6);
    cat.flag(15, 'none');
    cat.flag(15);
    cat.flag(24, 'question');
    expect(join('ann').last('fields').flagColors).toEqual([
      [6, 1],
      [15, 2],
    ]);
  });

  test('ends with who did what, counting no wrong flag', async () => {
    const { ann, bob, cat, dan } = await playing(4);
    ann.dig(7);
    bob.flag(6);
    bob.flag(16);
    dan.flag(24);
    dan.command('resign');
    await pass();
    expect(dan.state.outcome).not.toHaveProperty('team');
    cat.dig(15);
    await pass();
    const rows = dan.state.outcome.team.map(({ nickname, cells, flags, ending }) => [
      nickname,
      cells,
      flags,
      ending,
    ]);
    expect(rows).toEqual([
      ['ann', 1, 0, null],
      ['bob', 0, 1, null],
      ['cat', 0, 0, 'mine'],
      ['dan', 0, 1, 'resigned'],
    ]);
  });

  test('pays all who helped alike, a latecomer for the part that was left, and an idler nothing', async () => {
    const { ann, bob, cat, join } = await playing(3);
    bob.flag(6);
    for (const cell of [7, 16, 25, 34, 43, 52, 61]) ann.dig(cell);
    const dan = join('dan');
    await pass();
    expect(dan.last('fields').views[0].safeLeft).toBe(10);
    dan.clear();
    await pass();
    // 10 of the 17 cells that the opening left.
    expect([ann, bob, cat, dan].map(({ state }) => state.outcome.points)).toEqual([50, 50, 0, 29]);
  });

  test('in turns, goes round, and past those who are away or out', async () => {
    const { ann, bob, cat, dan, join } = await playing(4, { ...GROUP, turns: true });
    const turns = [];
    for (const step of [
      () => ann.dig(7),
      () => bob.drop(),
      () => cat.command('resign'),
      () => dan.dig(16),
      () => ann.dig(25),
      () => join('bob'),
      () => dan.dig(34),
      () => ann.dig(43),
    ]) {
      step();
      turns.push(ann.state.turn);
    }
    expect(turns).toEqual([1, 2, 3, 0, 3, 3, 0, 1]);
  });

  test('goes on when one of three resigns at once, and keeps their seat from strangers until it ends', async () => {
    const { ann, bob, join } = await playing(4);
    bob.command('leave');
    await pass();
    expect([ann.state.stage, join('eve')]).toEqual(['playing', false]);
    ann.clear();
    await pass();
    expect(join('eve').state).toMatchObject({ stage: 'waiting', outcome: null, you: 1 });
    expect(ann.state.outcome.team[1].nickname).toBe('bob');
  });
});

describe('another game', () => {
  async function over(count) {
    const room = await playing(count);
    room.ann.clear();
    await pass();
    return room;
  }

  test('starts when all have asked, or the last who has not is gone', async () => {
    const { ann, bob, cat, dan } = await over(4);
    for (const player of [ann, cat, dan]) player.command('rematch');
    bob.drop();
    await pass(GRACE_MS - 1);
    expect(ann.state.stage).toBe('over');
    await pass(1 + COUNTDOWN_MS);
    expect([dan.state.stage, dan.state.you, namesIn(dan)]).toEqual([
      'playing',
      2,
      ['ann 0', 'cat 2', 'dan 3'],
    ]);
    dan.flag(6);
    expect(ann.last('change').by.seat).toBe(2);
  });

  test('can be started by two who have asked; the third sits out, and may come in', async () => {
    const { ann, bob, cat } = await over(3);
    for (const player of [bob, cat]) player.command('rematch');
    cat.command('start');
    const heard = ann.reports.length;
    await pass(COUNTDOWN_MS);
    ann.dig(6);
    expect(new Set(ann.reports.slice(heard).map(({ type }) => type))).toEqual(new Set(['room', 'refused']));
    expect([ann.state.stage, bob.state.stage]).toEqual(['waiting', 'playing']);
    ann.command('rematch');
    ann.command('rematch');
    await pass();
    ann.dig(6);
    await pass();
    expect(bob.state.outcome.team.map(({ nickname }) => nickname)).toEqual(['bob', 'cat', 'ann']);
  });

  test('asked for by the last one left, gathers a new group round them', async () => {
    const { ann, bob, join } = await over(2);
    bob.command('rematch');
    ann.command('leave');
    join('eve');
    expect(bob.state).toMatchObject({ stage: 'waiting', mayStart: true });
  });
});

test('however five people come, go and play, each stored place gets one outcome, and the room closes', async () => {
  const acts = {
    join: (_, room, name) => room.join(name),
    drop: (player) => player?.drop(),
    flag: (player) => player?.flag(15),
    mine: (player) => player?.dig(6),
    wait: () => vi.advanceTimersByTime(COUNTDOWN_MS),
    linger: () => vi.advanceTimersByTime(GRACE_MS),
    ...Object.fromEntries(
      ['start', 'rematch', 'resign', 'leave'].map((type) => [type, (player) => player?.command(type)]),
    ),
  };
  const step = fc.tuple(
    fc.constantFrom('join', 'join', 'rematch', ...Object.keys(acts)),
    fc.constantFrom(...NAMES, 'eve'),
    fc.boolean(),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), async (steps) => {
    const room = gathered(3, { ...GROUP, turns: true });
    const players = { ...room };
    for (const [act, name, settles] of steps) {
      const result = acts[act](players[name], room, name);
      if (act === 'join' && result) players[name] = result;
      if (settles) await pass();
    }
    await pass();
    for (const name of [...NAMES, 'eve']) players[name]?.drop();
    await pass(INVITATION_MS);
    const { begin, discard, finish } = room.matches;
    const places = ({ mock }) =>
      mock.calls.flatMap(([id, ...rest]) => rest.at(-1).map((one) => `${id} ${one.userId ?? one}`));
    expect(places(finish).concat(places(discard)).sort()).toEqual(places(begin).sort());
    expect([room.onClosed.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});
