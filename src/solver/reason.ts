import type { Pattern } from './patterns';

/** Why a cell is safe or a mine, from simple to hard. The languages give each rule its sentence. */
export type Reason =
  /** Safe: the number has all its mines. */
  | { rule: 'clue-satisfied'; number: number }
  /** A mine: the number has just enough room for its mines. */
  | { rule: 'clue-full'; number: number }
  /** Safe, beside `number`: `other` puts `shared` of its `needed` mines in the cells they share, and that is enough. */
  | { rule: 'pair-safe'; number: number; other: number; needed: number; shared: number }
  /** A mine, beside `number`: it has `needed` to go, and `other` allows only `shared` in the cells they share. */
  | { rule: 'pair-mine'; number: number; other: number; needed: number; shared: number }
  /** Three or more numbers could not all be right otherwise. */
  | { rule: 'cases'; clueCount: number }
  /** Safe, with no clues: every mine has been found. */
  | { rule: 'count-done'; mineCount: number }
  /** Safe: the numbers need every mine that is left, and the cell is away from them. */
  | { rule: 'count-needed'; minesLeft: number }
  /** Otherwise no way to fit the numbers would use exactly the mines that are left. */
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
