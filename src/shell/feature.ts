import type { ComponentType } from 'preact';
import type { PatternId } from '../core/patterns';
import type { Result } from '../core/result';
import type { FileContent, FileProblem } from '../formats/files';
import type { Link } from '../formats/link';
import type { Plan } from '../formats/plan';
import type { Recording } from '../formats/replay';
import type { GameFigures } from '../progress/logged-game';
import type { IconName } from '../ui/icons';

export interface MenuItem {
  /** Ways to play get a row each, and the rest are tiles. */
  kind: 'row' | 'tile';
  icon: IconName;
  label: string;
  note?: string;
  onClick: () => void;
}

export interface ChosenFile {
  file: File;
  /** Empty if the file is over the size limit. */
  text: string;
  content: Result<FileContent, FileProblem>;
}

export interface ReviewedGame {
  recording: Recording;
  terrain: string;
  /** Of one's own game: what the review finds is noted in the log under it. */
  gameId?: string | null;
  /** Where leaving the review leads, in place of the game. */
  back?: () => void;
}

/** What a feature declares. This much loads with the page; the rest of it waits behind `import()`. */
export interface Feature {
  menu?(): MenuItem[];
  /** A chip on a field that has not been dug yet. */
  Chip?: ComponentType;
  /** A row on the result panel of a daily field. `result` is null after practice. */
  DailyResult?: ComponentType<{ day: string; result: GameFigures | null }>;
  /** Acts on its own part of a link. */
  followLink?(link: Link): Promise<void> | void;
  /** Null for a file that is not of its types. */
  openFile?(chosen: ChosenFile): Promise<void> | null;
  /** A folder or several files. Called during the drop; true if it takes them. */
  openDrop?(files: File[], folder: DataTransferItem | null): boolean;
  /** Opens the stored values that it has not opened yet, so that a backup holds them. */
  openStoredValues?(): Promise<unknown>;
  /** An import has brought another saved game. */
  onImport?(): void;
  /** Takes the stage at the start, if it had it when the page closed. */
  resume?(): Promise<void>;
  /** The first frame has been drawn. */
  onStarted?(): void;
}

/** What one feature may ask of another, without importing it. `main.ts` says who answers. */
export interface Actions {
  /** Starts a solo game, asking first if that would lose one. `onStart` runs just before it. */
  offerGame(plan: Plan, options?: { practice?: boolean; onStart?: () => void }): Promise<void>;
  /** Whether the try at a day's field has begun and not ended. Offering that field then returns to the try. */
  hasDailyTry(day: string): boolean;
  shareDaily(day: string, result: GameFigures): void;
  watchReplay(recording: Recording, terrain: string): void;
  /** `back` is where leaving the replay leads, in place of the screens that are open. */
  watchStoredReplay(gameId: string, back?: () => void): void;
  reviewGame(game: ReviewedGame): void;
  showWeakPatterns: () => void;
  startDrills(pattern: PatternId): void;
  shareGame(recording: Recording): void;
  buyTerrain(terrain: string): void;
}

export type FeatureWith<Name extends keyof Actions> = Feature & { actions: Pick<Actions, Name> };
