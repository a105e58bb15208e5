import type { Mark } from './events';
import { areaOf, distanceSquared } from './grid';
import { MINED } from './layout';
import type { Field } from './levels';

export interface Rules {
  /** Whether flags, question marks and chords exist. */
  readonly flags: boolean;
  /** The squared distance that can be seen from the last click; null in daylight. */
  readonly sight: number | null;
  /** How many mines may go off without ending the game; none if absent. */
  readonly armour?: number;
}

export const PLAIN_RULES: Rules = { flags: true, sight: null };
/** The squared distance that an opened lantern lights: radius 2, rounded out as the sight's 3 is. */
export const LANTERN_SIGHT = 6;

export interface Setup extends Field {
  readonly rules: Rules;
}

/** What a player can do to a cell. A mark names its result, so two players' flags never cancel. */
export type PlainMove = { kind: 'dig' | 'chord'; cell: number } | { kind: 'mark'; cell: number; mark: Mark };

/** `flagAround` flags the closed neighbours of a number that has no other place for its mines. */
export type Move = PlainMove | { kind: 'flagAround'; cell: number };

export type Action =
  | Move
  | { kind: 'lay'; mines: readonly number[]; lanterns: readonly number[] }
  /** A cell opened for the player: to begin with, or as a gift in play. */
  | { kind: 'start' | 'gift'; cell: number }
  /**
   * Resolves the `area` closed cells nearest to `cell`: mines get flags, and the rest open. It passes over a
   * flag on a mine, and with `skipsFlags`, which only older records hold, over a wrong one too.
   */
  | { kind: 'scan'; cell: number; area: number; skipsFlags?: true }
  /** Notes in the log: a hint was taken, or a gift did not come. */
  | { kind: 'hint' | 'pass' };

export const Cover = { none: 0, flag: 1, question: 2, open: 3 } as const;
/** The mark that each `Cover` but the open one shows. */
export const MARKS: readonly Mark[] = ['none', 'flag', 'question'];

/** Counts that the player could have kept. None tells a right flag from a wrong one. */
export interface Tally {
  /** Every move sent, wasted ones too. */
  readonly clicks: number;
  /** Moves that changed a cell. */
  readonly moves: number;
  /** Moves that opened a cell. */
  readonly openingMoves: number;
  /** Cells dug by hand or by a chord. */
  readonly dug: number;
  readonly cascaded: number;
  /** The most cells that one move with a cascade opened. */
  readonly largestCascade: number;
  readonly gifts: number;
  readonly hints: number;
}

/** Every flag ever placed, as a chain: copying a list at each flag would make a long record slow to fold. */
interface PlacedFlag {
  readonly cell: number;
  readonly before: PlacedFlag | null;
}

/** The whole truth of a game. It stays in the host; everything else gets a `View`. */
export interface Game extends Setup {
  readonly phase: 'ready' | 'playing' | 'won' | 'lost';
  /** From `cluesOf`; null until the mines are laid. */
  readonly clues: Uint8Array | null;
  /** A `Cover` for each cell. An open mine is one that went off. */
  readonly covers: Uint8Array;
  readonly safeLeft: number;
  readonly lanterns: readonly number[];
  /** The last click, once play has begun under a sight rule. */
  readonly light: number | null;
  /** The mines that went off and that armour took. */
  readonly blastsSurvived: number;
  readonly lastFlag: PlacedFlag | null;
  readonly tally: Tally;
}

export function newGame({ width, height, mineCount, rules }: Setup): Game {
  const area = areaOf({ width, height });
  return {
    width,
    height,
    mineCount,
    rules,
    phase: 'ready',
    clues: null,
    covers: new Uint8Array(area),
    safeLeft: area - mineCount,
    lanterns: [],
    light: null,
    blastsSurvived: 0,
    lastFlag: null,
    tally: {
      clicks: 0,
      moves: 0,
      openingMoves: 0,
      dug: 0,
      cascaded: 0,
      largestCascade: 0,
      gifts: 0,
      hints: 0,
    },
  };
}

export const isOver = ({ phase }: { phase: string }): boolean => phase === 'won' || phase === 'lost';

export const litLanterns = (game: Game): number[] =>
  game.lanterns.filter((cell) => game.covers[cell] === Cover.open);

export const isBlown = (game: Game, cell: number): boolean =>
  game.covers[cell] === Cover.open && game.clues?.[cell] === MINED;

/** The cell of every flag placed, in order. */
export function placementsOf(game: Game): number[] {
  const cells: number[] = [];
  for (let flag = game.lastFlag; flag; flag = flag.before) cells.push(flag.cell);
  return cells.reverse();
}

/** A test of whether the player can see a cell. */
export function sightOf(game: Game): (cell: number) => boolean {
  const { light, rules } = game;
  const { sight } = rules;
  if (sight === null || light === null || isOver(game)) return () => true;
  const lanterns = litLanterns(game);
  return (cell) =>
    distanceSquared(game, cell, light) <= sight ||
    lanterns.some((lantern) => distanceSquared(game, cell, lantern) <= LANTERN_SIGHT);
}
