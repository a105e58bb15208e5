import { Cover, type Game, litLanterns, placementsOf, type Tally } from './game';
import { areaOf } from './grid';
import { countGroups, MINED, targetsOf } from './layout';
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

/** A game keeps its table of clues from move to move, so its end finds this worked out. */
let lastMeasured: { clues: Uint8Array; zeros: number[]; lone: number[]; bbbv: number } | null = null;

function measure(game: Game) {
  const clues = game.clues ?? new Uint8Array(areaOf(game));
  if (lastMeasured?.clues === clues) return lastMeasured;
  const { zeros, lone } = targetsOf(game, clues);
  lastMeasured = { clues, zeros, lone, bbbv: countGroups(game, zeros) + lone.length };
  return lastMeasured;
}

export function summarise(game: Game, timeMs: number): Summary {
  const won = game.phase === 'won';
  const { zeros, lone, bbbv } = measure(game);
  const isOpen = (cell: number) => game.covers[cell] === Cover.open;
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
    clearedBbbv: won ? bbbv : countGroups(game, zeros.filter(isOpen)) + lone.filter(isOpen).length,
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
