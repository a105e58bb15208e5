import type { Summary } from '../core/summary';
import type { RecordCategory } from './profile';

/** A game that counts, as it ends. */
export interface FinishedGame extends RecordCategory {
  id: string;
  /** Milliseconds since 1970. */
  date: number;
  summary: Summary;
  /** In Builder the whole run's; null in a mode with no points. */
  score: number | null;
  /** In Builder, the wins before this field; otherwise 0. */
  grown: number;
}
