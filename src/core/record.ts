import { apply } from './apply';
import { type Action, type Game, newGame, type Setup } from './game';
import type { Layout } from './layout';

export interface LogEntry {
  /** Whole milliseconds on the game's clock. */
  readonly at: number;
  readonly action: Action;
}

/** A game as it is saved and replayed. The log holds the layout itself, so no generator can change it. */
export interface GameRecord {
  readonly setup: Setup;
  readonly log: readonly LogEntry[];
}

/** A resumed game is checked, looked at and played on from one record, and a long one is slow to fold. */
let lastFolded: { record: GameRecord; steps: number; game: Game } | null = null;

/** Replays the log: the game after the first `steps` entries, or null if the rules refuse one of them. */
export function fold(record: GameRecord, steps = record.log.length): Game | null {
  if (lastFolded?.record === record && lastFolded.steps === steps) return lastFolded.game;
  let game = newGame(record.setup);
  for (const { action } of record.log.slice(0, steps)) {
    const step = apply(game, action);
    if (!step) return null;
    game = step.game;
  }
  lastFolded = { record, steps, game };
  return game;
}

export const durationOf = (record: GameRecord): number => record.log.at(-1)?.at ?? 0;

/** Whether a record goes on past another of the same game. Length alone does not tell, as a long log is compacted. */
export const isAhead = (a: GameRecord, b: GameRecord): boolean =>
  (durationOf(a) - durationOf(b) || a.log.length - b.log.length) > 0;

/** Null until the mines are laid. */
export function layoutOf({ setup, log }: GameRecord): Layout | null {
  const action = log.find((entry) => entry.action.kind === 'lay')?.action;
  return action?.kind === 'lay' ? { width: setup.width, height: setup.height, mines: action.mines } : null;
}

export const lanternsOf = ({ log }: GameRecord): number[] =>
  log.flatMap(({ action }) => (action.kind === 'lay' ? action.lanterns : []));

/** The first cell that was opened, unless it was a mine. A dig on a flag before it opened nothing. */
export function startOf({ log }: GameRecord, mines: readonly number[]): number | null {
  const flags = new Set<number>();
  for (const { action } of log) {
    if (action.kind === 'mark' && action.mark === 'flag') flags.add(action.cell);
    else if (action.kind === 'mark') flags.delete(action.cell);
    else if ((action.kind === 'dig' || action.kind === 'start') && !flags.has(action.cell)) {
      return mines.includes(action.cell) ? null : action.cell;
    }
  }
  return null;
}
