import type { Rules } from '../core/game';
import type { Field } from '../core/levels';

/** How one field of a run ended. */
export interface FieldResult {
  won: boolean;
  timeMs: number;
  score: number;
  hinted?: boolean;
}

/** A mode is data: the rules of a field, and how fields follow each other in a run. */
export interface Mode<Icon extends string = string> {
  /** A name in `src/ui/icons.tsx`. */
  icon: Icon;
  rules: Rules;
  scored: boolean;
  /** A safe cell opens by itself this often; null for never. */
  giftEveryMs: number | null;
  /** How many lanterns lie under this many safe cells. */
  lanterns(safeCells: number): number;
  /** Whether any restart of a begun field ends it as a loss, or only that of a game that counts. */
  restartLoses: boolean;
  /** How many attempts a run has at the best time; null where it is not such a run. */
  attempts: number | null;
  /** Whether each win leads on to a larger field, with the score adding up. */
  grows: boolean;
  /** The field that follows these results in a run begun on `first`; null once the run is over. */
  fieldAfter(first: Field, results: readonly FieldResult[]): Field | null;
}

export const totalScore = (results: readonly FieldResult[]): number =>
  results.reduce((sum, { score }) => sum + score, 0);

/** Whether fields follow each other in a run. */
export const hasRuns = ({ attempts, grows }: Mode): boolean => attempts !== null || grows;
