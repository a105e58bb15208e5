import type { Move } from '../core/game';
import { cellAt, contains } from '../core/grid';
import { rowsOf, Tile, type View } from '../core/view';
import { playerLevel } from '../progress/xp';
import type { Shell } from './shell';

function cellOf(view: View, x: number, y: number): number {
  if (contains(view, x, y)) return cellAt(view, x, y);
  throw new RangeError(
    `There is no cell ${x},${y}: x runs 0 to ${view.width - 1} and y 0 to ${view.height - 1}.`,
  );
}

/** `window.isoMines`, less `ready`. It shows only what the player can know, and leaves nothing of a move for later. */
export function createScriptApi({ picture, activities, screens, player, followUps }: Shell) {
  return {
    state() {
      followUps.finish();
      const view = picture.view.peek();
      const activity = activities.current.peek();
      const { phase, width, height, minesLeft } = view;
      const [timeMs, score] = [activity?.timeMs() ?? 0, activity?.score?.() ?? 0];
      return { phase, width, height, minesLeft, timeMs, score, rows: rowsOf(view) };
    },

    locate: (x: number, y: number) => picture.camera.locate(cellOf(picture.view.peek(), x, y)),

    async send(kind: string, x: number, y: number): Promise<void> {
      if (kind !== 'dig' && kind !== 'flag' && kind !== 'chord') {
        throw new TypeError(`There is no move "${kind}": use dig, flag or chord.`);
      }
      const cell = cellOf(picture.view.peek(), x, y);
      const activity = activities.current.peek();
      if (!activity?.send) throw new Error('No game is being played: a replay or the showcase is on.');
      if (picture.view.peek().phase === 'paused') screens.closeAll();
      activity.resume?.();
      const mark = picture.view.peek().tiles[cell] === Tile.flag ? 'none' : 'flag';
      const move: Move = kind === 'flag' ? { kind: 'mark', cell, mark } : { kind, cell };
      const sent = activity.send(move);
      followUps.finish();
      // A first dig waits for its mines.
      await sent;
      followUps.finish();
    },

    profile() {
      followUps.finish();
      const { xp, games, wins, achievements } = player.stored.read();
      return { xp, level: playerLevel(xp), games, wins, achievements: [...achievements] };
    },
  };
}
