import type { Baseline } from '../../../progress/log/schema';

/** A game as it is stored, which may be of a kind that only a later release reads. */
export interface StoredGame {
  id: string;
}

export interface LogChange {
  baseline: Baseline;
  games: readonly StoredGame[];
  /** Packed records, by their game's id. */
  records: ReadonlyMap<string, unknown>;
}

export interface LogPage {
  games: StoredGame[];
  /** Where the next page begins. */
  revision: number;
}

/** Where the log lies. Each new or changed game takes the next revision, so a reader asks only for what it lacks. */
export interface LogStore {
  /** Merges all of a change into the log, or throws and leaves the log as it was. */
  merge(change: LogChange): Promise<void>;
  /** The room in localStorage that a change needs, at most. */
  lettersFor(change: LogChange): number;
  baseline(): Promise<Baseline>;
  gamesAfter(revision: number, most: number): Promise<LogPage>;
  /** Those of these games that the log lacks. */
  missing(ids: readonly string[]): Promise<string[]>;
  record(id: string): Promise<unknown>;
  recordIds(): Promise<string[]>;
}
