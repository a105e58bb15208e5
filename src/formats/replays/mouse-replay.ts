import { apply } from '../../core/apply';
import { MAX_ENTRIES } from '../../core/compact';
import { type Action, newGame, PLAIN_RULES } from '../../core/game';
import { cellAt, contains } from '../../core/grid';
import type { Layout } from '../../core/layout';
import type { GameRecord } from '../../core/record';
import { fail, ok, type Result } from '../../core/result';
import { type ButtonEvent, type MouseOptions, RecordedMouse } from './mouse';

/** A file states one result, and its moves give another. */
export interface ResultMismatch {
  readonly stated: 'won' | 'lost';
  readonly played: RecordedMouse['result'];
}

export interface ImportedReplay {
  readonly record: GameRecord;
  /** The recording of an unfinished game may run on after its last move. */
  readonly durationMs: number;
  readonly mismatch?: ResultMismatch;
}

export type TooManyMoves = { code: 'too-many-moves'; limit: number };

export interface MouseReplayOptions extends MouseOptions {
  /** A cell's width in pixels; 16 if absent. */
  square?: number | undefined;
}

/** What a file says of its own game. */
export interface Stated {
  result?: ResultMismatch['stated'] | undefined;
  /** The program's own time, which runs from the first dig. */
  timeMs?: number;
}

/** A stated time that is further than this from the events' is wrong, as in a few of Arbiter's files. */
const TIME_TOLERANCE_MS = 1000;

/** Builds a record from the mouse events of another program's replay, whatever its format. */
export class MouseReplay {
  private readonly start: GameRecord;
  private readonly mouse: RecordedMouse;
  private at = 0;

  constructor(
    { width, height, mines }: Layout,
    private readonly options: MouseReplayOptions,
  ) {
    const setup = { width, height, mineCount: mines.length, rules: PLAIN_RULES };
    const lay: Action = { kind: 'lay', mines, lanterns: [] };
    const empty = newGame(setup);
    this.start = { setup, log: [{ at: 0, action: lay }] };
    this.mouse = new RecordedMouse(apply(empty, lay)?.game ?? empty, options);
  }

  /** Whether further events would change nothing. */
  get hasEnded(): boolean {
    return this.mouse.result !== 'unfinished' || this.mouse.log.length >= MAX_ENTRIES;
  }

  /** `x` and `y` are pixels from the field's corner. Without an event, only time passes. */
  add(event: ButtonEvent | undefined, ms: number, x: number, y: number): void {
    if (this.hasEnded) return;
    // Times before the clock starts are negative, and some step back a little.
    this.at = Math.max(this.at, ms);
    if (!event) return;
    const { setup } = this.start;
    const square = this.options.square ?? 16;
    const [column, row] = [Math.floor(x / square), Math.floor(y / square)];
    this.mouse.handle(event, contains(setup, column, row) ? cellAt(setup, column, row) : null, this.at);
  }

  finish({ result: stated, timeMs }: Stated): Result<ImportedReplay, TooManyMoves> {
    const { log, result: played, startedAt } = this.mouse;
    if (log.length >= MAX_ENTRIES) return fail({ code: 'too-many-moves', limit: MAX_ENTRIES });
    const zero = timeMs === undefined ? 0 : (startedAt ?? 0);
    const isTimeTrue = timeMs !== undefined && Math.abs(timeMs - (this.at - zero)) <= TIME_TOLERANCE_MS;
    const durationMs = isTimeTrue ? timeMs : this.at - zero;
    const lastMove = played === 'unfinished' ? null : log.at(-1);
    const moves = log.map((entry) => ({
      ...entry,
      at: entry === lastMove ? durationMs : Math.min(durationMs, Math.max(0, entry.at - zero)),
    }));
    const replay = { record: { ...this.start, log: [...this.start.log, ...moves] }, durationMs };
    return ok(stated && stated !== played ? { ...replay, mismatch: { stated, played } } : replay);
  }
}
