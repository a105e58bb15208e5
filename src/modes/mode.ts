import { PLAIN_RULES, type Rules } from '../core/game';
import type { Field } from '../core/levels';

/** How one field of a run ended. */
export interface FieldResult {
  won: boolean;
  timeMs: number;
  score: number;
}

/** A mode is data: the rules of a field, and how fields follow each other in a run. */
export interface Mode {
  rules: Rules;
  scored: boolean;
  /** A safe cell opens by itself this often; null for never. */
  giftEveryMs: number | null;
  /** How many lanterns lie under this many safe cells. */
  lanterns(safeCells: number): number;
  /** Whether any restart of a begun field ends it as a loss, or only that of a game that counts. */
  restartLoses: boolean;
  /** The field that follows these results in a run begun on `first`; null once the run is over. */
  fieldAfter(first: Field, results: readonly FieldResult[]): Field | null;
}

export const classic: Mode = {
  rules: PLAIN_RULES,
  scored: true,
  giftEveryMs: null,
  lanterns: () => 0,
  restartLoses: false,
  fieldAfter: (first, results) => (results.length === 0 ? first : null),
};

export const totalScore = (results: readonly FieldResult[]): number =>
  results.reduce((sum, { score }) => sum + score, 0);
