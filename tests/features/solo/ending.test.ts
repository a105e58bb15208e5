// The move that ends a game only saves it. Whatever comes before the tasks that follow, it counts once.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allCells } from '../../../src/core/grid';
import { PRESETS } from '../../../src/core/levels';
import { layoutOf } from '../../../src/core/record';
import { Tile } from '../../../src/core/view';
import { SoloSession } from '../../../src/features/solo/session';
import { freshPlan } from '../../../src/formats/plan';
import { openTab } from '../../support/tab';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PLAN = freshPlan('classic', PRESETS.beginner, false);

function openSolo(storage) {
  const tasks = [];
  const shell = openTab(storage, Infinity, null, (run) => tasks.push(run));
  const session = new SoloSession(shell);
  session.show({ onGame() {}, onChange() {}, camera: () => null });
  const runTasks = (most = Infinity) => {
    for (let count = 0; count < most && tasks.length > 0; count++) tasks.shift()();
  };
  return { shell, session, tasks, runTasks };
}

/** Wins a game, and runs no task after the last move. `written` are the keys that this move wrote. */
async function win(storage) {
  const solo = openSolo(storage);
  await solo.session.start(PLAN, false);
  const game = solo.session.game.value;
  await game.send({ kind: 'dig', cell: 40 });
  const { mines } = layoutOf(game.host.record);
  const set = vi.spyOn(storage, 'set');
  for (const cell of allCells(PRESETS.beginner)) {
    if (mines.includes(cell) || game.view.value.tiles[cell] !== Tile.closed) continue;
    solo.runTasks();
    set.mockClear();
    await game.send({ kind: 'dig', cell });
  }
  expect(game.view.value.phase).toBe('won');
  return { ...solo, written: set.mock.calls.map(([key]) => key) };
}

function countsIn(storage) {
  const { player, games, replays } = openTab(storage);
  const { wins, games: played } = player.stored.read();
  return { played, wins, pending: games.pending.read().length, replays: replays.stored.read().length };
}

const ONCE = { played: 1, wins: 1, pending: 1, replays: 1 };

test('the winning move writes what any dig does, and two tasks after it count the game', async () => {
  const storage = new Map();
  const { written, runTasks } = await win(storage);
  expect(written).toEqual(['iso-mines:profile', 'iso-mines:game']);
  runTasks(1);
  expect(countsIn(storage)).toEqual({ ...ONCE, replays: 0 });
  runTasks(1);
  expect(countsIn(storage)).toEqual(ONCE);
});

test.each([0, 1, 2])('a page that is killed after %i of them counts it at its next start', async (count) => {
  const storage = new Map();
  (await win(storage)).runTasks(count);
  for (let starts = 0; starts < 2; starts++) openSolo(storage);
  expect(countsIn(storage)).toEqual(ONCE);
});

test.each([
  ['a restart', (session) => session.restart()],
  ['a new game', (session) => session.start(PLAN, false)],
])('%s before them counts it first', async (_, begin) => {
  const storage = new Map();
  const { session, runTasks } = await win(storage);
  void begin(session);
  expect([session.game.value.view.value.phase, countsIn(storage)]).toEqual(['ready', ONCE]);
  runTasks();
  expect(countsIn(storage)).toEqual(ONCE);
});

test('another tab counts it before saving its own game over it, whether or not the first lives on', async () => {
  const storage = new Map();
  const other = openSolo(storage);
  const first = await win(storage);
  await other.session.start(PLAN, false);
  expect(countsIn(storage)).toEqual(ONCE);
  first.runTasks();
  expect(countsIn(storage)).toEqual(ONCE);
});
