import type { Move } from '../core/game';
import { cellAt, contains } from '../core/grid';
import { rowsOf, Tile } from '../core/view';
import { playerLevel } from '../progress/xp';
import { activity } from './activities';
import { shownView } from './bus';
import { camera } from './display/open-display';
import { storedProfile } from './player';
import { closeAllScreens } from './screens';

function cellOf(x: number, y: number): number {
  const view = shownView.peek();
  if (contains(view, x, y)) return cellAt(view, x, y);
  throw new RangeError(
    `There is no cell ${x},${y}: x runs 0 to ${view.width - 1} and y 0 to ${view.height - 1}.`,
  );
}

/** `window.isoMines`, less `ready`. It shows only what the player can know. */
export const scriptApi = {
  state() {
    const view = shownView.peek();
    const { phase, width, height, minesLeft } = view;
    const timeMs = activity.peek()?.timeMs() ?? 0;
    return {
      phase,
      width,
      height,
      minesLeft,
      timeMs,
      score: activity.peek()?.score?.() ?? 0,
      rows: rowsOf(view),
    };
  },

  locate: (x: number, y: number) => camera.locate(cellOf(x, y)),

  async send(kind: string, x: number, y: number): Promise<void> {
    if (kind !== 'dig' && kind !== 'flag' && kind !== 'chord') {
      throw new TypeError(`There is no move "${kind}": use dig, flag or chord.`);
    }
    const cell = cellOf(x, y);
    const current = activity.peek();
    if (!current?.send) throw new Error('No game is being played: a replay or the showcase is on.');
    if (shownView.peek().phase === 'paused') closeAllScreens();
    current.resume?.();
    const mark = shownView.peek().tiles[cell] === Tile.flag ? 'none' : 'flag';
    const move: Move = kind === 'flag' ? { kind: 'mark', cell, mark } : { kind, cell };
    await current.send(move);
  },

  profile() {
    const { xp, games, wins, achievements } = storedProfile.read();
    return { xp, level: playerLevel(xp), games, wins, achievements: [...achievements] };
  },
};
