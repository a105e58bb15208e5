import 'fake-indexeddb/auto';
import { PRESETS } from '../../../src/core/levels';
import { layoutOf } from '../../../src/core/record';
import { readBackup } from '../../../src/features/settings/backup';
import { commitImport } from '../../../src/features/settings/import/commit';
import { incomingOf } from '../../../src/features/settings/import/incoming';
import { SoloSession } from '../../../src/features/solo/session';
import { freshPlan } from '../../../src/formats/plan';
import { openTab } from '../../support/tab';

/** One browser's storage. Each `open` is a new tab on it, in which solo games can be played. */
export function newBrowser({ database = new IDBFactory(), storage = new Map(), room = Infinity } = {}) {
  function open() {
    const shell = openTab(storage, room, database);
    const session = new SoloSession(shell);
    session.show({ onGame() {}, onChange() {}, camera: () => null });
    const game = () => session.game.value;
    const mines = () => layoutOf(game().host.record).mines;

    /** Five moves, so that it counts. */
    async function begin(level = 'beginner') {
      await session.start(freshPlan('classic', PRESETS[level], false), false);
      await game().send({ kind: 'dig', cell: 40 });
      for (const cell of mines().slice(0, 4)) await game().send({ kind: 'mark', cell, mark: 'flag' });
    }
    async function play(won, level = 'beginner') {
      await begin(level);
      const cells = won
        ? [...game().view.value.tiles.keys()].filter((cell) => !mines().includes(cell))
        : mines().slice(-1);
      for (const cell of cells)
        if (game().view.value.phase === 'playing') await game().send({ kind: 'dig', cell });
      return game().match.value.id;
    }
    return { ...shell, session, mines, begin, play, profile: () => shell.player.stored.read() };
  }
  return { open, storage, database };
}

export async function importInto(tab, text, choices = {}) {
  const incoming = incomingOf(readBackup(tab.store, text).value);
  const all = { settings: false, inProgress: false, ...choices };
  return commitImport(tab.store, await tab.games.open(), incoming, all, () => tab.session?.restore());
}
