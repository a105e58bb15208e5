import type { Scene } from '../../../core/bus';
import { newGame, PLAIN_RULES } from '../../../core/game';
import { cluesOf, type Layout, MINED } from '../../../core/layout';
import { Tile, type View, viewOf } from '../../../core/view';
import { layoutOfIsland } from '../../../progress/island';
import type { LoggedGame } from '../../../progress/logged-game';
import { terrainOf } from '../../../terrains';

/** A win, with all that its picture is made from. */
export interface AlbumIsland {
  id: string;
  game: LoggedGame;
  scene: Omit<Scene, 'blend'>;
  view(): View;
}

function wonViewOf(layout: Layout): View {
  const blank = viewOf(newGame({ ...layout, mineCount: layout.mines.length, rules: PLAIN_RULES }));
  const tiles = cluesOf(layout).map((clue) => (clue === MINED ? Tile.flag : clue));
  return { ...blank, phase: 'won', tiles, minesLeft: 0, safeLeft: 0 };
}

/** Newest first. */
export const islandsOf = (games: readonly LoggedGame[]): AlbumIsland[] =>
  games
    .flatMap((game) => {
      const { id, won, island } = game;
      if (!won || !island) return [];
      const { terrain, scenery: seed, hour = 'noon' } = island;
      const scene = { terrain: terrainOf(terrain).id, seed, hour };
      return [{ id, game, scene, view: () => wonViewOf(layoutOfIsland(island)) }];
    })
    .reverse();
