import { apply } from '../core/apply';
import { compact, MAX_ENTRIES } from '../core/compact';
import type { GameEvent } from '../core/events';
import { type Action, Cover, type Game, isOver, type Move } from '../core/game';
import { allCells, areaOf } from '../core/grid';
import { type Random, sample } from '../core/random';
import { durationOf, fold, type GameRecord, type LogEntry } from '../core/record';
import { type Summary, summarise } from '../core/summary';
import { daylightViewOf, type View, viewOf } from '../core/view';
import type { Mode } from '../modes/mode';
import { Clock } from './clock';
import { chooseGift } from './gift';

export interface HostOptions {
  /** The game so far; an empty log for a new one. It must obey the rules. */
  record: GameRecord;
  /** The clock of a resumed game. */
  timeMs?: number;
  /** A game in play then waits for `resume`, with its clock unmoved. */
  paused?: boolean;
  mode: Pick<Mode, 'giftEveryMs' | 'lanterns'>;
  /** Where the lanterns of a fixed layout lie. Without this, they are drawn. */
  lanterns?: readonly number[];
  now(): number;
  random: Random;
  /** The mines for a first dig on this cell. Moves that arrive meanwhile wait their turn. */
  layMines(first: number): Promise<readonly number[]>;
  onChange(view: View, events: readonly GameEvent[]): void;
}

/** A running game: it owns the clock and the random numbers, stamps each command and logs what was accepted. */
export class Host {
  view: View;
  private game: Game;
  private log: LogEntry[];
  private compactAt = MAX_ENTRIES;
  private readonly clock: Clock;
  private pendingMines: Promise<void> | null = null;
  private paused: boolean;

  constructor(private readonly options: HostOptions) {
    const game = fold(options.record);
    if (!game) throw new Error('The record breaks the rules.');
    this.game = game;
    this.log = [...options.record.log];
    this.clock = new Clock(() => options.now(), Math.max(options.timeMs ?? 0, durationOf(options.record)));
    this.paused = game.phase === 'playing' && options.paused === true;
    if (game.phase === 'playing' && !this.paused) this.clock.start();
    this.view = viewOf(game, this.paused);
  }

  get record(): GameRecord {
    return { setup: this.options.record.setup, log: [...this.log] };
  }

  get timeMs(): number {
    return this.clock.ms;
  }

  get daylightView(): View {
    return daylightViewOf(this.game);
  }

  /** It judges the flags, so it is only for a game that has ended or been abandoned. */
  summary(): Summary {
    return summarise(this.game, this.timeMs);
  }

  /** Applies at once, unless the mines are being laid. `start` opens a cell for the player. */
  async send(command: Move | { kind: 'start'; cell: number }): Promise<void> {
    if (this.pendingMines) await this.pendingMines;
    const opens = command.kind === 'dig' || command.kind === 'start';
    const cover = this.game.covers[command.cell];
    if (opens && !this.game.clues && cover !== undefined && cover !== Cover.flag) {
      this.pendingMines = this.lay(command).finally(() => {
        this.pendingMines = null;
      });
      return this.pendingMines;
    }
    this.accept(command);
  }

  scan(cell: number, area: number): void {
    this.accept({ kind: 'scan', cell, area });
  }

  /** Charges for a hint, unless the last one was in this very position, wherever the light was. */
  chargeForHint(): void {
    const last = this.log.map(({ action }) => action.kind).lastIndexOf('hint');
    const then = last < 0 ? null : fold(this.record, last);
    const isPaid = then?.covers.every((cover, cell) => cover === this.game.covers[cell]);
    if (!isPaid) this.accept({ kind: 'hint' });
  }

  pause(): void {
    if (this.view.phase !== 'playing') return;
    this.paused = true;
    this.clock.stop();
    this.publish([]);
  }

  resume(): void {
    if (!this.paused) return;
    this.paused = false;
    this.clock.start();
    this.publish([]);
  }

  /** Milliseconds until the next gift; null if there is none, or this period's has been waved off. */
  get giftInMs(): number | null {
    const every = this.options.mode.giftEveryMs;
    if (every === null || this.game.phase !== 'playing') return null;
    const past = this.log.filter(({ action }) => action.kind === 'gift' || action.kind === 'pass').length;
    const left = (past + 1) * every - this.timeMs;
    return left > every ? null : left;
  }

  waveOffGift(): void {
    if (this.giftInMs !== null) this.accept({ kind: 'pass' });
  }

  /** Opens a gift cell if one is due. Call it a few times a second. */
  tick(): void {
    if (this.paused || (this.giftInMs ?? 1) > 0) return;
    const cell = chooseGift(this.game, this.options.random);
    this.accept(cell === null ? { kind: 'pass' } : { kind: 'gift', cell });
  }

  private async lay(first: Action & { cell: number }): Promise<void> {
    const { mode, random } = this.options;
    const mines = await this.options.layMines(first.cell);
    const mined = new Set(mines);
    const safe = allCells(this.game).filter((cell) => !mined.has(cell));
    const lanterns =
      this.options.lanterns ?? sample(safe, mode.lanterns(areaOf(this.game) - mines.length), random);
    this.step({ kind: 'lay', mines, lanterns });
    this.accept(first);
  }

  private accept(action: Action): void {
    const events = this.paused ? null : this.step(action);
    if (events) this.publish(events);
  }

  private step(action: Action): GameEvent[] | null {
    const step = apply(this.game, action);
    if (!step) return null;
    const at = this.clock.ms;
    this.game = step.game;
    this.log.push({ at, action });
    if (this.log.length >= this.compactAt) this.compactLog();
    if (isOver(this.game)) this.clock.stop(at);
    else if (this.game.phase === 'playing') this.clock.start();
    return step.events;
  }

  private compactLog(): void {
    this.log = [...compact(this.record).log];
    // A log that will not shrink is not tried again at every move.
    this.compactAt = Math.max(MAX_ENTRIES, this.log.length * 1.1);
  }

  private publish(events: readonly GameEvent[]): void {
    this.view = viewOf(this.game, this.paused);
    this.options.onChange(this.view, events);
  }
}
