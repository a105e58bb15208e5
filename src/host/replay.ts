import { apply } from '../core/apply';
import type { GameEvent } from '../core/events';
import { Cover, type Game, newGame } from '../core/game';
import { difficultyOf, type Layout } from '../core/layout';
import { durationOf, type GameRecord, layoutOf } from '../core/record';
import { type View, viewOf } from '../core/view';

/** Past this many actions in one step, it jumps: nobody could follow them, and showing each would stall. */
const MAX_REPORTED_ACTIONS = 32;

/** A record folded up to a time. Before time 0 nothing has been dug. */
export class Replay {
  readonly durationMs: number;
  private game: Game;
  private done = 0;
  private readonly layout: Layout | null;
  /** Counting takes a pass over the field, so it waits until more or fewer cells are open. */
  private cleared = { safeLeft: -1, bbbv: 0 };

  constructor(
    private readonly record: GameRecord,
    private readonly onChange: (view: View, events: readonly GameEvent[], cell: number | null) => void,
  ) {
    this.durationMs = durationOf(record);
    this.layout = layoutOf(record);
    this.game = newGame(record.setup);
  }

  /** The 3BV that has been cleared so far. */
  get clearedBbbv(): number {
    const { safeLeft, covers } = this.game;
    if (this.layout && this.cleared.safeLeft !== safeLeft)
      this.cleared = {
        safeLeft,
        bbbv: difficultyOf(this.layout, (cell) => covers[cell] === Cover.open).bbbv,
      };
    return this.cleared.bbbv;
  }

  /** Plays on to a later time, reporting each action. */
  playTo(ms: number): void {
    if ((this.record.log[this.done + MAX_REPORTED_ACTIONS]?.at ?? Infinity) <= ms) return this.seek(ms);
    this.advance(ms, (events, cell) => this.onChange(viewOf(this.game), events, cell));
  }

  /** Jumps to any time, with no events. */
  seek(ms: number): void {
    if (ms < (this.record.log[this.done - 1]?.at ?? ms)) {
      this.game = newGame(this.record.setup);
      this.done = 0;
    }
    this.advance(ms, () => {});
    this.onChange(viewOf(this.game), [], null);
  }

  private advance(ms: number, report: (events: GameEvent[], cell: number | null) => void): void {
    for (
      let entry = this.record.log[this.done];
      entry && entry.at <= ms;
      entry = this.record.log[++this.done]
    ) {
      const step = apply(this.game, entry.action);
      if (!step) continue;
      this.game = step.game;
      report(step.events, 'cell' in entry.action ? entry.action.cell : null);
    }
  }
}
