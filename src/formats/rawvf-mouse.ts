import { apply } from '../core/apply';
import type { Mark } from '../core/events';
import { Cover, type Game, isOver, type Move } from '../core/game';
import type { Entry } from '../core/record';

/** Left, right and middle click and release; a left click with Shift; question marks switched. */
export const BUTTON_EVENTS = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt'] as const;
export type ButtonEvent = (typeof BUTTON_EVENTS)[number];

/** Turns presses and releases into moves, as the classic desktop games do, and plays them. */
export class Mouse {
  readonly log: Entry[] = [];

  private game: Game;
  private questions: boolean;
  private left = false;
  private right = false;
  private middle = false;
  /** What releasing the left button will do. After a chord it does nothing. */
  private onRelease: 'dig' | 'chord' | null = null;

  constructor(game: Game, questions: boolean) {
    this.game = game;
    this.questions = questions;
  }

  get finished(): boolean {
    return isOver(this.game);
  }

  /** `cell` is null off the field. */
  handle(event: ButtonEvent, cell: number | null, at: number): void {
    const move = this.moveFor(event, cell);
    const step = move && apply(this.game, move);
    if (!step) return;
    this.game = step.game;
    this.log.push({ at, action: move });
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
    }
  }

  private mark(cell: number): Move {
    const cover = this.game.covers[cell];
    const afterFlag: Mark = this.questions ? 'question' : 'none';
    if (cover === Cover.flag) return { kind: 'mark', cell, mark: afterFlag };
    return { kind: 'mark', cell, mark: cover === Cover.question ? 'none' : 'flag' };
  }
}
