import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../src/core/levels';
import { layoutOf } from '../../../src/core/record';
import { SoloSession } from '../../../src/features/solo/session';
import { freshPlan } from '../../../src/formats/plan';
import { openTab } from '../../support/tab';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Solo play in one tab, with nothing to show it. */
function openSolo(storage) {
  const shell = openTab(storage);
  const session = new SoloSession(shell);
  session.show({ onGame() {}, onChange() {}, camera: () => null });
  const game = () => session.game.value;
  const mines = () => layoutOf(game().host.record).mines;
  const flag = (index) => game().send({ kind: 'mark', cell: mines()[index], mark: 'flag' });
  return {
    shell,
    session,
    flag,
    id: () => game().match.value.id,
    view: () => game().view.value,
    games: () => shell.player.stored.read().games,
    lose: () => game().send({ kind: 'dig', cell: mines().at(-1) }),
    /** A game of five moves, which counts. */
    async begin(level = 'amateur') {
      await session.start(freshPlan('classic', PRESETS[level], false), false);
      await game().send({ kind: 'dig', cell: 40 });
      for (let index = 0; index < 4; index++) await flag(index);
    },
  };
}

describe('undoing a restart', () => {
  test('brings the same game back, and nothing is counted', async () => {
    const solo = openSolo();
    await solo.begin();
    const [id, tiles] = [solo.id(), solo.view().tiles];
    await solo.session.restart();
    expect(solo.view().phase).toBe('ready');
    solo.session.undo();
    vi.advanceTimersByTime(60_000);
    expect([solo.id(), solo.view().tiles, solo.games()]).toEqual([id, tiles, 0]);
  });

  test('lasts six seconds, and then the game is one loss', async () => {
    const solo = openSolo();
    await solo.begin();
    await solo.session.restart();
    vi.advanceTimersByTime(5900);
    expect(solo.games()).toBe(0);
    vi.advanceTimersByTime(100);
    solo.session.undo();
    expect([solo.view().phase, solo.games()]).toEqual(['ready', 1]);
  });

  test('waits while the page is hidden', async () => {
    const solo = openSolo();
    await solo.begin();
    await solo.session.restart();
    solo.shell.isPageHidden.value = true;
    vi.advanceTimersByTime(60_000);
    solo.shell.isPageHidden.value = false;
    vi.advanceTimersByTime(5900);
    expect(solo.session.abandoned.value).not.toBeNull();
    vi.advanceTimersByTime(100);
    expect(solo.games()).toBe(1);
  });

  test('survives a reload', async () => {
    const storage = new Map();
    const before = openSolo(storage);
    await before.begin();
    const id = before.id();
    await before.session.restart();
    vi.clearAllTimers();
    const after = openSolo(storage);
    after.session.undo();
    expect([after.id(), after.games()]).toEqual([id, 0]);
  });

  test('is not offered for a game too short to count', async () => {
    const solo = openSolo();
    await solo.session.game.value.send({ kind: 'dig', cell: 40 });
    await solo.session.restart();
    expect([solo.session.abandoned.value, solo.games()]).toEqual([null, 0]);
  });
});

describe('two tabs', () => {
  test('on one game: the tab that is behind catches up, paused', async () => {
    const storage = new Map();
    const first = openSolo(storage);
    await first.begin();
    const second = openSolo(storage);
    await second.flag(5);
    first.shell.store.reread('iso-mines:game');
    expect(first.view()).toMatchObject({ phase: 'paused', minesLeft: 35 });
  });

  test('on one game: its end is counted once', async () => {
    const storage = new Map();
    const first = openSolo(storage);
    await first.begin();
    await openSolo(storage).lose();
    first.shell.store.reread(null);
    expect([first.view().phase, openSolo(storage).games()]).toEqual(['lost', 1]);
  });

  test('on two games: each counts', async () => {
    const storage = new Map();
    const tabs = [openSolo(storage), openSolo(storage)];
    for (const tab of tabs) await tab.begin();
    for (const tab of tabs) await tab.lose();
    expect(openSolo(storage).games()).toBe(2);
  });

  test('on two games: the one that is written over comes back when the other has ended', async () => {
    const storage = new Map();
    const [first, second] = [openSolo(storage), openSolo(storage)];
    await first.begin('pro');
    await second.begin();
    expect(openSolo(storage).id()).toBe(second.id());
    await second.lose();
    const next = openSolo(storage);
    expect([next.id(), next.view().minesLeft]).toEqual([first.id(), 95]);
  });

  test("an idle tab does not save its field over another's game", async () => {
    const storage = new Map();
    const [idle, busy] = [openSolo(storage), openSolo(storage)];
    await busy.begin();
    const saved = storage.get('iso-mines:game');
    idle.session.saveClockAndCamera();
    expect(storage.get('iso-mines:game')).toBe(saved);
  });
});
