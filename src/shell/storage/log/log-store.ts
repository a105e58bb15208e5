import type { Baseline } from '../../../progress/log/schema';
import type { StoredGame } from '../../../progress/log/stored-games';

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
  count(): Promise<number>;
  /** One value that is lost if the log is: where sync stands in it. */
  note(): Promise<unknown>;
  setNote(note: unknown): Promise<void>;
  record(id: string): Promise<unknown>;
  recordIds(): Promise<string[]>;
}
