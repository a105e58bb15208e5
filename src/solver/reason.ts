import type { Pattern } from './patterns';

/**
 * Why a cell is safe or a mine, from simple to hard. "Marked" mines are the proof's `mines`.
 * Sentences about a safe cell also serve for a wrong flag.
 */
export type Reason =
  /** Safe. "This {number} already touches all its mines, so its other neighbours are safe." */
  | { rule: 'clue-satisfied'; number: number }
  /** Mine. "This {number} has only {number} cells around it that can hold a mine, so they all do." */
  | { rule: 'clue-full'; number: number }
  /**
   * Safe, beside `clues[0]`, which shows `number`; `clues[1]` shows `other`.
   * "The {other} puts at least {shared} of its mines in the cells it shares with the {number}. That is
   * all the {number} still needs, so its other neighbours are safe."
   */
  | { rule: 'pair-safe'; number: number; other: number; shared: number }
  /**
   * Mine, beside `clues[0]`, which shows `number`; `clues[1]` shows `other`.
   * "The {number} still needs {needed} mines, and the {other} allows only {shared} in the cells they
   * share. So its other closed neighbours are mines."
   */
  | { rule: 'pair-mine'; number: number; other: number; needed: number; shared: number }
  /**
   * Safe: "With a mine here, these {clueCount} numbers could not all be right."
   * Mine: "Without a mine here, these {clueCount} numbers could not all be right."
   */
  | { rule: 'cases'; clueCount: number }
  /** Safe, with no clues. "All {mineCount} mines are accounted for, so every other cell is safe." */
  | { rule: 'count-done'; mineCount: number }
  /** Safe. "Mines not yet found: {minesLeft}. These numbers need them all, so a cell away from them is safe." */
  | { rule: 'count-needed'; minesLeft: number }
  /**
   * Safe: "Mines not yet found: {minesLeft}. With a mine here, no way to fit these numbers uses exactly
   * that many." Mine: the same, "without a mine here".
   */
  | { rule: 'count-cases'; minesLeft: number };

export interface Proof {
  readonly cell: number;
  /** The numbers to look at, the nearest to the cell first. */
  readonly clues: number[];
  /** Mines, proven earlier, that the argument leans on, whether flagged or not. */
  readonly mines: number[];
  /** Likewise, cells proven safe but not seen open. Empty, except at night or for a wrong flag. */
  readonly cleared: number[];
  readonly reason: Reason;
  readonly pattern: Pattern;
}

/** An earlier step that a proof takes for granted. It proves all of `cells`, of which `cell` is the first. */
export interface Premise extends Proof {
  readonly kind: 'safe' | 'mine';
  readonly cells: number[];
}
