import { apply } from '../../core/apply';
import type { Mark } from '../../core/events';
import { Cover, type Game, type Move } from '../../core/game';
import { neighbours } from '../../core/grid';
import type { LogEntry } from '../../core/record';

/**
 * Left, right and middle click and release; a left click with Shift; question marks switched;
 * both buttons down; a flag that was placed before the recording began.
 */
export const BUTTON_EVENTS = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt', 'cc', 'pf'] as const;
/** A lone letter is that button's click or release, whichever is due. */
export type ButtonEvent = (typeof BUTTON_EVENTS)[number] | 'l' | 'r' | 'm';

/** How the program that made a recording was set up. */
export interface MouseOptions {
  questions?: boolean;
  /** A left click on a number chords. */
  superClick?: boolean;
  /** A right click on a number flags its closed neighbours, if they can only be mines. */
  superFlag?: boolean;
}

/** Turns presses and releases into moves, as the classic desktop games do, and plays them. */
export class RecordedMouse {
  readonly log: LogEntry[] = [];
  /** The time of the first dig that opened a cell. */
  startedAt: number | undefined;

  private game: Game;
  private questions: boolean;
  private left = false;
  private right = false;
  private middle = false;
  /** What releasing the left button will do. After a chord it does nothing. */
  private onRelease: 'dig' | 'chord' | null = null;

  constructor(
    game: Game,
    private readonly options: MouseOptions,
  ) {
    this.game = game;
    this.questions = options.questions ?? false;
  }

  get result(): 'won' | 'lost' | 'unfinished' {
    const { phase } = this.game;
    return phase === 'won' || phase === 'lost' ? phase : 'unfinished';
  }

  /** `cell` is null off the field. */
  handle(event: ButtonEvent, cell: number | null, at: number): void {
    const move = this.moveFor(event, cell);
    for (const action of move ? this.withOptions(move) : []) {
      const step = apply(this.game, action);
      if (!step) return;
      this.game = step.game;
      this.log.push({ at, action });
      if (this.game.phase !== 'ready') this.startedAt ??= at;
    }
  }

  /** What a click on an open cell stands for. */
  private withOptions(move: Move): Move[] {
    const { covers, clues } = this.game;
    const { kind, cell } = move;
    if (covers[cell] !== Cover.open) return [move];
    if (kind === 'dig' && this.options.superClick) return [{ kind: 'chord', cell }];
    if (kind !== 'mark' || !this.options.superFlag) return [move];
    const closed = neighbours(this.game, cell).filter((next) => covers[next] !== Cover.open);
    const unflagged = closed.filter((next) => covers[next] !== Cover.flag);
    if (closed.length !== clues?.[cell] || unflagged.length === 0) return [move];
    return unflagged.map((next) => ({ kind: 'mark', cell: next, mark: 'flag' }));
  }

  private moveFor(event: ButtonEvent, cell: number | null): Move | null {
    const here = (kind: 'dig' | 'chord' | null) => (kind && cell !== null ? { kind, cell } : null);
    switch (event) {
      case 'lc':
      case 'sc':
        this.left = true;
        this.onRelease = this.right || event === 'sc' ? 'chord' : 'dig';
        return null;
      case 'lr': {
        // Some programs begin to record at the release that starts the clock.
        const unseenPress = !this.left && this.game.phase === 'ready';
        const kind = unseenPress ? 'dig' : this.onRelease;
        this.left = false;
        this.onRelease = null;
        return this.middle ? null : here(kind);
      }
      case 'rc':
        this.right = true;
        if (this.left) this.onRelease = 'chord';
        return this.left || this.middle || cell === null ? null : this.mark(cell);
      case 'rr': {
        const chords = this.right && this.left;
        this.right = false;
        if (!chords) return null;
        this.onRelease = null;
        return here('chord');
      }
      case 'mc':
        this.middle = true;
        return null;
      case 'mr':
        this.middle = false;
        this.onRelease = null;
        return here('chord');
      case 'mt':
        this.questions = !this.questions;
        return null;
      case 'cc':
        this.left = this.right = true;
        this.onRelease = 'chord';
        return null;
      case 'pf':
        return cell === null ? null : { kind: 'mark', cell, mark: 'flag' };
      case 'l':
        return this.moveFor(this.left ? 'lr' : 'lc', cell);
      case 'r':
        return this.moveFor(this.right ? 'rr' : 'rc', cell);
      case 'm':
        return this.moveFor(this.middle ? 'mr' : 'mc', cell);
    }
  }

  private mark(cell: number): Move {
    const cover = this.game.covers[cell];
    const afterFlag: Mark = this.questions ? 'question' : 'none';
    if (cover === Cover.flag) return { kind: 'mark', cell, mark: afterFlag };
    return { kind: 'mark', cell, mark: cover === Cover.question ? 'none' : 'flag' };
  }
}
