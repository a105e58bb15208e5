import type { GameEvent } from '../../../core/events';
import { isOver, type Move } from '../../../core/game';
import type { LogEntry } from '../../../core/record';
import type { View } from '../../../core/view';
import { Clock } from '../../../host/clock';
import { Host } from '../../../host/host';
import { classic } from '../../../modes/classic';
import type { Verdict } from '../../../protocol/messages';
import { chooseBotMove } from '../../../solver/duel-bot';
import { startCellOf } from '../../../solver/match-fields';
import type { SavedDuel } from './stored-duel';

export const YOU = 0;
export const BOT = 1;
/** The cursor sets off this long before a move, which its style takes to get there. */
const TRAVEL_MS = 250;

interface GameListener {
  onChange(seat: number, view: View, events: readonly GameEvent[]): void;
  onCursor(cell: number): void;
}

/** One duel on this device: a host for each side, as a server has, and the bot at one of them. */
export class BotGame {
  readonly clock: Clock;
  /** The player's; null until the duel ends. */
  verdict: Verdict | null = null;
  private readonly hosts: [Host, Host];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** It stands still until `run`. */
  constructor(
    private readonly start: SavedDuel,
    now: () => number,
    private readonly listener: GameListener,
  ) {
    this.clock = new Clock(now, start.clockMs);
    this.hosts = [this.hostOf(YOU), this.hostOf(BOT)];
  }

  get views(): [View, View] {
    return [this.hosts[YOU].view, this.hosts[BOT].view];
  }

  get isStarted(): boolean {
    return this.hosts[BOT].view.phase !== 'ready';
  }

  get saved(): SavedDuel {
    const [own, bot] = this.hosts;
    return { ...this.start, clockMs: this.clock.ms, records: [own.record, bot.record] };
  }

  run(): void {
    this.stop();
    if (this.verdict) return;
    this.clock.start();
    if (this.isStarted) return this.planBotMove();
    this.after(-this.clock.ms, () => {
      for (const host of this.hosts) void host.send({ kind: 'start', cell: startCellOf(host.view) });
      this.planBotMove();
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.clock.stop();
  }

  async play(move: Move): Promise<void> {
    if (this.isStarted && !this.verdict) await this.hosts[YOU].send(move);
  }

  finish(cause: Verdict['cause'], seat: number): void {
    this.stop();
    const own = seat === YOU;
    this.verdict ??= { cause, own, won: own === (cause === 'cleared'), timeMs: Math.max(0, this.clock.ms) };
  }

  /** The bot is handed its view and its own last move, and nothing else. */
  private planBotMove(): void {
    const host = this.hosts[BOT];
    const { at, action } = host.record.log.at(-1) as LogEntry;
    const from = 'cell' in action ? action.cell : 0;
    const next = this.verdict ? null : chooseBotMove(host.view, from, this.start.strength);
    if (!next) return;
    const left = () => at + next.afterMs - host.timeMs;
    this.after(left() - TRAVEL_MS, () => {
      this.listener.onCursor(next.move.cell);
      this.after(left(), () => {
        void host.send(next.move);
        this.planBotMove();
      });
    });
  }

  private after(ms: number, act: () => void): void {
    this.timer = setTimeout(act, ms);
  }

  private hostOf(seat: 0 | 1): Host {
    return new Host({
      record: this.start.records[seat],
      timeMs: this.start.clockMs,
      mode: classic,
      now: () => this.clock.ms,
      // The mines are laid already, and nothing else in a duel is left to chance.
      random: () => 0,
      layMines: async () => [],
      onChange: (view, events) => {
        if (isOver(view)) this.finish(view.phase === 'won' ? 'cleared' : 'mine', seat);
        this.listener.onChange(seat, view, events);
      },
    });
  }
}
