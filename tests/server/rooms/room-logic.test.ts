import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cluesOf } from '../../../src/core/layout';
import { PRESETS } from '../../../src/core/levels';
import { COUNTDOWN_MS, GRACE_MS } from '../../../src/protocol/messages';
import { EARLY_MS } from '../../../src/protocol/rewards';
import { IDLE_MS, INVITATION_MS } from '../../../src/server/rooms/room-logic';
import { SAVE_MS } from '../../../src/server/rooms/save-outcomes';
import { Unavailable } from '../../../src/server/unavailable';
import { COOP, DUEL, FakeConnection, minesWith, open, pass, started } from '../support/fake-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a duel', () => {
  test('counts down, takes no move meanwhile, and opens both fields at once', async () => {
    const { join } = open(DUEL);
    const ann = join('ann');
    expect(ann.state.stage).toBe('waiting');
    join('bob');
    await pass(COUNTDOWN_MS - 1);
    ann.dig(0);
    expect(ann.state).toMatchObject({ stage: 'countdown', clockMs: -COUNTDOWN_MS });
    expect(ann.last('refused').reason).toBe('not-playing');
    await pass(1);
    const starts = ann.reports.filter(({ type }) => type === 'change');
    expect(starts.map(({ field, patch }) => [field, patch.safeLeft])).toEqual([
      [0, 17],
      [1, 17],
    ]);
  });

  test('is won by clearing, however soon, and the loser cannot play on', async () => {
    const { ann, bob } = await started(DUEL);
    await pass(1234);
    ann.clear();
    bob.dig(6);
    await pass();
    expect(ann.state.outcome).toEqual({
      won: true,
      cause: 'cleared',
      own: true,
      timeMs: 1234,
      coins: 10,
      points: 50,
    });
    expect(bob.state.outcome).toEqual({
      won: false,
      cause: 'cleared',
      own: false,
      timeMs: 1234,
      coins: 0,
      points: 0,
    });
    expect(bob.last('refused').reason).toBe('not-playing');
  });

  const endings = { mine: (loser) => loser.dig(6), resigned: (loser) => loser.command('resign') };
  test.each([
    ['mine', EARLY_MS - 1, 0],
    ['mine', EARLY_MS, 10],
    ['resigned', EARLY_MS - 1, 0],
    ['resigned', EARLY_MS, 10],
  ])('ended as "%s" after %i ms pays the rival %i coins', async (cause, ms, coins) => {
    const { ann, bob } = await started(DUEL);
    await pass(ms);
    endings[cause](ann);
    await pass();
    expect(ann.state.outcome).toMatchObject({ won: false, cause, own: true, coins: 0 });
    expect(bob.state.outcome).toMatchObject({ won: true, cause, own: false, coins });
    expect(bob.state.players[1].wins).toBe(coins > 0 ? 1 : 0);
  });

  test('needs both for a rematch, which is a new game with the score kept', async () => {
    const { ann, bob, matches } = await started(DUEL);
    ann.command('rematch');
    ann.clear();
    await pass();
    bob.command('rematch');
    await pass();
    expect(ann.state).toMatchObject({
      stage: 'over',
      players: [{ wantsRematch: false }, { wantsRematch: true }],
    });
    ann.command('rematch');
    ann.command('rematch');
    await pass(COUNTDOWN_MS);
    expect(ann.state).toMatchObject({
      stage: 'playing',
      outcome: null,
      players: [{ wins: 1, rankPoints: 50 }, { wins: 0 }],
    });
    expect(new Set(matches.begin.mock.calls.map(([id]) => id)).size).toBe(2);
    expect(matches.begin).toHaveBeenCalledTimes(2);
  });

  test('takes a move only on the sender’s own field, and none from a socket without a seat', async () => {
    const { ann, bob, logic } = await started(DUEL);
    bob.flag(7);
    expect(ann.last('change')).toMatchObject({ field: 1, by: { seat: 1 } });
    const heard = ann.reports.length;
    const stranger = new FakeConnection(logic, 'eve');
    stranger.dig(6);
    stranger.command('resign');
    await pass();
    expect([stranger.closed, stranger.reports, ann.reports.length]).toEqual(['closed', [], heard]);
  });

  test('ends for a player who makes moves without end', async () => {
    const { ann } = await started(DUEL);
    ann.send = (report) => report.type === 'room' && ann.reports.push(report);
    for (let move = 0; move < 10_000; move++) ann.dig(0);
    await pass();
    expect(ann.state.outcome).toMatchObject({ won: false, cause: 'resigned' });
  });
});

test.each([DUEL, COOP])(
  '$kind: hidden mines change nothing that anyone hears, until the end',
  async (options) => {
    async function heardWith(tenths) {
      const { ann, bob, logic } = await started(options, { tenths });
      // One flag is right in only one of the two games.
      for (const cell of [8, 80, 44, 6]) [ann, bob].forEach((player) => player.flag(cell));
      ann.dig(34);
      bob.command('move', { serial: 9, move: { kind: 'chord', cell: 14 } });
      const again = new FakeConnection(logic, 'bob');
      const heard = () =>
        JSON.stringify([ann, bob, again].map(({ reports }) => reports)).replaceAll(ann.state.matchId, '');
      const during = heard();
      ann.dig(15);
      await pass();
      return { during, after: heard() };
    }
    expect(cluesOf({ ...PRESETS.beginner, mines: minesWith(8) })).not.toEqual(
      cluesOf({ ...PRESETS.beginner, mines: minesWith(71) }),
    );
    const [one, other] = [await heardWith([8, 80]), await heardWith([71, 8])];
    expect(one.during).toBe(other.during);
    expect(one.after).not.toBe(other.after);
  },
);

describe('co-op', () => {
  test('shares flags and cursors, and pays both', async () => {
    const { ann, bob } = await started(COOP);
    ann.flag(6);
    bob.flag(6);
    expect(bob.last('change').patch.minesLeft).toBe(9);
    ann.command('cursor', { cell: 40 });
    ann.command('cursor', { cell: 81 });
    expect([bob.last('cursor').cell, ann.last('cursor')]).toEqual([40, undefined]);
    bob.clear();
    await pass();
    for (const { state } of [ann, bob])
      expect(state.outcome).toMatchObject({ won: true, coins: 5, points: 50 });
  });

  test('is lost by both on a mine', async () => {
    const { ann, bob } = await started(COOP);
    await pass(EARLY_MS);
    bob.dig(6);
    await pass();
    for (const { state } of [ann, bob])
      expect(state.outcome).toMatchObject({ won: false, cause: 'mine', coins: 0 });
  });

  test('in turns, passes the turn only when a cell opens, and lets both flag', async () => {
    const { ann, bob } = await started({ ...COOP, turns: true });
    bob.dig(6);
    expect(bob.last('refused').reason).toBe('not-your-turn');
    bob.flag(6);
    ann.dig(0);
    expect([bob.state.turn, bob.last('change').patch.minesLeft]).toEqual([0, 9]);
    ann.dig(7);
    expect(bob.state.turn).toBe(1);
  });

  test('can be finished alone when the partner gives up, and only the finisher is paid', async () => {
    const { ann, bob } = await started({ ...COOP, turns: true });
    await pass(EARLY_MS);
    ann.command('resign');
    await pass();
    ann.dig(6);
    expect(bob.state).toMatchObject({ stage: 'playing', turn: null, outcome: null });
    bob.clear();
    await pass();
    expect(ann.state.outcome).toMatchObject({ won: false, cause: 'resigned', coins: 0 });
    expect(bob.state.outcome).toMatchObject({ won: true, coins: 5 });
  });

  test('given up at once, ends for both and pays nothing', async () => {
    const { ann, bob } = await started(COOP);
    ann.command('leave');
    await pass();
    expect(bob.state).toMatchObject({ stage: 'over', outcome: { won: false, coins: 0, points: 0 } });
  });
});

describe('a dropped player', () => {
  test('gets the game back as it stands, until the last moment', async () => {
    const { ann, bob, logic } = await started(DUEL);
    ann.flag(6);
    logic.disconnect(ann);
    expect(bob.state.players[0].awayMs).toBe(GRACE_MS);
    await pass(GRACE_MS - 1);
    const back = new FakeConnection(logic, 'ann');
    await pass(GRACE_MS);
    expect(back.last('fields').views[0].minesLeft).toBe(9);
    expect(bob.state).toMatchObject({ stage: 'playing', players: [{ awayMs: null }, {}] });
  });

  test.each([
    [EARLY_MS, 10],
    [EARLY_MS - 1, 0],
  ])('who dropped at %i ms forfeits after 30 s, for %i coins', async (ms, coins) => {
    const { ann, bob, logic } = await started(DUEL);
    await pass(ms);
    logic.disconnect(ann);
    await pass(GRACE_MS);
    expect(bob.state.outcome).toMatchObject({ won: true, cause: 'dropped', coins });
    expect(logic.holds('ann')).toBe(false);
  });

  test('is replaced by their own newer socket, whose seat the old one’s closing does not disturb', async () => {
    const { ann, bob, logic } = await started(DUEL);
    new FakeConnection(logic, 'ann').flag(6);
    ann.dig(15);
    logic.disconnect(ann);
    await pass(GRACE_MS);
    expect([ann.closed, bob.state.stage]).toEqual(['replaced', 'playing']);
  });
});

describe('a room', () => {
  test('seats two, and no third even after one has left', async () => {
    const { ann, join } = await started(DUEL);
    expect(join('eve')).toBe(false);
    ann.command('leave');
    expect(join('eve')).toBe(false);
  });

  test('keeps an invitation open while its host is away, and starts when both are there', async () => {
    const { logic, join, onClosed } = open(DUEL);
    logic.disconnect(join('ann'));
    join('eve').command('leave');
    const bob = join('bob');
    await pass(INVITATION_MS - 1);
    expect(bob.state.stage).toBe('waiting');
    join('ann');
    await pass(COUNTDOWN_MS);
    expect(bob.state.stage).toBe('playing');
    expect(onClosed).not.toHaveBeenCalled();
  });

  test('does not start with a player who left while the fields were generated', async () => {
    const { join } = open(DUEL);
    const ann = join('ann');
    join('eve').command('leave');
    await pass(COUNTDOWN_MS);
    expect(ann.state).toMatchObject({ stage: 'waiting', players: [{ nickname: 'ann' }] });
  });

  test('for a quick match closes when its searcher drops', async () => {
    const { logic, join, onClosed } = open(DUEL, { code: null });
    logic.disconnect(join('ann'));
    expect(join('bob')).toBe(false);
    await pass();
    expect(onClosed).toHaveBeenCalledOnce();
  });

  test.each([
    ['both have left', ({ ann, bob }) => [ann, bob].forEach((player) => player.command('leave'))],
    ['both have dropped', ({ logic, ann, bob }) => [ann, bob].forEach((player) => logic.disconnect(player))],
    ['nobody moves', () => vi.advanceTimersByTime(IDLE_MS)],
  ])('closes, with no timer left, when %s', async (_, end) => {
    const room = await started(DUEL);
    end(room);
    await pass(GRACE_MS);
    expect(room.onClosed).toHaveBeenCalledOnce();
    expect(room.matches.finish).toHaveBeenCalledOnce();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('closes alone when its fields cannot be generated', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const other = await started(DUEL);
    const { join, generateFields } = open(DUEL);
    generateFields.mockRejectedValue(new Error('no field'));
    const [ann] = [join('ann'), join('bob')];
    other.ann.clear();
    await pass();
    expect([ann.closed, other.ann.state.outcome.won, logged.mock.calls.length]).toEqual(['closed', true, 1]);
  });
});

describe('a result', () => {
  test('is told only once it is stored, through a passing failure', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { ann, matches } = await started(DUEL);
    matches.finish.mockRejectedValueOnce(new Error('database away'));
    ann.clear();
    await pass(100);
    expect(ann.state.outcome).toBeNull();
    await pass(100);
    expect(ann.state.outcome.coins).toBe(10);
  });

  test('outlasts a long outage, during which nobody is told anything', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { ann, matches } = await started(DUEL);
    const finish = matches.finish.getMockImplementation();
    matches.finish.mockRejectedValue(new Error('database away'));
    ann.clear();
    await pass(SAVE_MS / 2);
    expect(ann.state.outcome).toBeNull();
    matches.finish.mockImplementation(finish);
    await pass(GRACE_MS);
    expect(ann.state.outcome).toMatchObject({ won: true, coins: 10 });
  });

  test('that cannot be stored promises nothing, not even that it is void', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { ann, matches } = await started(DUEL);
    matches.finish.mockRejectedValue(new Error('database gone'));
    ann.clear();
    await pass(SAVE_MS + GRACE_MS);
    expect([ann.state.outcome, ann.closed, vi.getTimerCount()]).toEqual([null, 'closed', 0]);
  });

  test('is the one that the database holds, if another was stored first', async () => {
    const { ann, matches } = await started(DUEL);
    const stored = { won: false, cause: 'void', own: false, timeMs: 0, coins: 0, points: 0 };
    matches.finish.mockResolvedValue(new Map(['ann', 'bob'].map((id) => [id, stored])));
    ann.clear();
    await pass();
    expect(ann.state).toMatchObject({ outcome: stored, players: [{ wins: 0, rankPoints: 0 }, {}] });
  });
});

test('a game that is about to start waits for the database, and keeps its room', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { join, matches } = open(DUEL);
  matches.begin.mockRejectedValue(new Unavailable('database', 'locked'));
  const [ann] = [join('ann'), join('bob')];
  await pass(GRACE_MS);
  expect([ann.state.stage, ann.closed]).toEqual(['waiting', null]);
  matches.begin.mockResolvedValue();
  await pass(GRACE_MS);
  expect(ann.state.stage).toBe('playing');
});
