import { Cover, type Game, litLanterns, placementsOf, type Tally } from './game';
import { allCells, areaOf } from './grid';
import { difficultyOf, MINED } from './layout';
import type { LevelId } from './levels';

/** A cell that was flagged. It counts once, at its first flag, however often that came and went. */
export interface FlagPlacement {
  right: boolean;
  /** A flag stood on the cell at the end. */
  standing: boolean;
}

/** A game that has ended or was abandoned, judged with the mines in sight. */
export interface Summary {
  won: boolean;
  timeMs: number;
  tally: Tally;
  placements: FlagPlacement[];
  lanterns: number;
  /** The share of safe cells that were opened. */
  opened: number;
  bbbv: number;
  /** The part of `bbbv` that the player cleared. */
  clearedBbbv: number;
}

export function summarise(game: Game, timeMs: number): Summary {
  const mines = allCells(game).filter((cell) => game.clues?.[cell] === MINED);
  const layout = { width: game.width, height: game.height, mines };
  const won = game.phase === 'won';
  const { bbbv } = difficultyOf(layout);
  return {
    won,
    timeMs,
    tally: game.tally,
    placements: [...new Set(placementsOf(game))].map((cell) => ({
      right: game.clues?.[cell] === MINED,
      standing: game.covers[cell] === Cover.flag,
    })),
    lanterns: litLanterns(game).length,
    opened: 1 - game.safeLeft / (areaOf(game) - game.mineCount),
    bbbv,
    clearedBbbv: won ? bbbv : difficultyOf(layout, (cell) => game.covers[cell] === Cover.open).bbbv,
  };
}

const MOVES_TO_COUNT = 5;
const MIN_PAID_BBBV = 10;

/** A game counts once it is won or has five moves. Flags on a field that was never dug are no game. */
export function isCountedGame({ phase, tally }: { phase: string; tally: Tally }): boolean {
  return phase === 'won' || (phase !== 'ready' && tally.moves >= MOVES_TO_COUNT);
}

/** A custom field that a few clicks clear pays no victory bonus, XP or rank points, and earns no award. */
export const isTrivial = (level: LevelId, summary: Summary): boolean =>
  level === 'custom' && summary.bbbv < MIN_PAID_BBBV;

/** The figures that speed players compare. */
export function speedOf({ timeMs, clearedBbbv, tally }: Summary): {
  bbbvPerSecond: number;
  efficiency: number;
} {
  return {
    bbbvPerSecond: timeMs > 0 ? (clearedBbbv * 1000) / timeMs : 0,
    efficiency: tally.clicks > 0 ? clearedBbbv / tally.clicks : 0,
  };
}
