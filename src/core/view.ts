import { Cover, type Game, litLanterns, type Rules, sightOf, type Tally } from './game';
import { MINED } from './layout';
import type { Field } from './levels';

/** What a cell shows, beside the numbers 0 to 8. */
export const Tile = {
  closed: 9,
  flag: 10,
  question: 11,
  /** In the dark, or hidden by pause. */
  hidden: 12,
  blown: 13,
  mine: 14,
  wrongFlag: 15,
} as const;

/** Each tile's letter in text: the script API's rows, and tests. */
export const TILE_LETTERS = '012345678.F?#X*!';

export const isNumber = (tile: number | undefined): tile is number => tile !== undefined && tile <= 8;

/** All that the player may know. */
export interface View extends Field {
  readonly phase: 'ready' | 'playing' | 'paused' | 'won' | 'lost';
  readonly rules: Rules;
  /** A number or a `Tile` for each cell. */
  readonly tiles: Uint8Array;
  readonly minesLeft: number;
  readonly safeLeft: number;
  /** Under a sight rule, the last click; null before the first dig. */
  readonly light: number | null;
  /** The lanterns that have been opened. */
  readonly lanterns: readonly number[];
  readonly tally: Tally;
  /** On a field that players share, each flag's index in `PLAYER_COLORS`, by cell. */
  readonly flagColors?: ReadonlyMap<number, number>;
}

/** Built field by field, so that nothing new in `Game` can reach the player by accident. */
export function viewOf(game: Game, paused = false): View {
  const canSee = sightOf(game);
  const { covers, clues, phase } = game;
  const tiles = new Uint8Array(covers.length);
  let flags = 0;
  // A server makes a view for every move, and a typed array's `map` and `filter` are several times slower.
  for (let cell = 0; cell < tiles.length; cell++) {
    const cover = covers[cell] as number;
    if (cover === Cover.flag) flags++;
    tiles[cell] = paused || !canSee(cell) ? Tile.hidden : tileOf(phase, cover, clues?.[cell] ?? 0);
  }
  return {
    width: game.width,
    height: game.height,
    mineCount: game.mineCount,
    phase: paused ? 'paused' : game.phase,
    rules: game.rules,
    tiles,
    minesLeft: game.phase === 'won' ? 0 : game.mineCount - flags - game.blastsSurvived,
    safeLeft: game.safeLeft,
    light: game.light,
    lanterns: litLanterns(game),
    tally: game.tally,
  };
}

/** All that the player could learn by moving the light, which costs nothing. */
export const daylightViewOf = (game: Game): View => ({
  ...viewOf({ ...game, light: null }),
  light: game.light,
});

function tileOf(phase: Game['phase'], cover: number, clue: number): number {
  const mined = clue === MINED;
  if (cover === Cover.open) return mined ? Tile.blown : clue;
  if (phase === 'won') return Tile.flag;
  if (cover === Cover.flag) return phase === 'lost' && !mined ? Tile.wrongFlag : Tile.flag;
  if (phase === 'lost' && mined) return Tile.mine;
  return cover === Cover.question ? Tile.question : Tile.closed;
}

export function rowsOf({ width, height, tiles }: Pick<View, 'width' | 'height' | 'tiles'>): string[] {
  const letters = Array.from(tiles, (tile) => TILE_LETTERS[tile]).join('');
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width));
}
