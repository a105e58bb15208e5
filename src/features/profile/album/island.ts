import type { Scene } from '../../../core/bus';
import { newGame, PLAIN_RULES } from '../../../core/game';
import { cluesOf, type Layout, MINED } from '../../../core/layout';
import { Tile, type View, viewOf } from '../../../core/view';
import type { LoggedGame } from '../../../progress/game-log';

/** A win, with all that its picture is made from. */
export interface Island {
  id: string;
  game: LoggedGame;
  scene: Omit<Scene, 'blend'>;
  view(): View;
}

/** A layout as it looks once it is won. */
export function wonViewOf(layout: Layout, lanterns: readonly number[]): View {
  const blank = viewOf(newGame({ ...layout, mineCount: layout.mines.length, rules: PLAIN_RULES }));
  const tiles = cluesOf(layout).map((clue) => (clue === MINED ? Tile.flag : clue));
  return { ...blank, phase: 'won', tiles, lanterns, minesLeft: 0, safeLeft: 0 };
}
