import { batch, signal } from '@preact/signals';
import type { Move } from '../../core/game';
import type {
  CloseReason,
  MatchOutcome,
  MoveRefusal,
  RoomCommand,
  RoomReport,
  RoomState,
} from '../../protocol/messages';
import { RoomSocket } from '../../protocol/room-socket';
import type { Ticket } from '../../protocol/routes';
import { bus } from '../../shell/bus';
import { camera } from '../../shell/display/open-display';
import { notify, withdraw } from '../../shell/messages';
import { closeAllScreens } from '../../shell/screens';
import { words } from '../../ui/words';
import { ask, home, refreshAccount } from './account';
import { apiErrorText } from './error-words';
import { Fields } from './fields';
import { forgetSeat, rememberSeat, untoldMatch } from './stored-seat';

const RETRY_MS = { first: 250, longest: 2500 };

interface SittingListener {
  /** The room has answered for the first time. */
  onSeated(): void;
  /** There is nothing left to show. */
  onGone(): void;
}

/** A stay in one room, across its games and however many sockets it takes. */
export class Sitting {
  /** Null until the room answers. */
  readonly room = signal<RoomState | null>(null);
  readonly fields = signal<Fields | null>(null);
  /** `closed`: the room is no more, and only its result is still shown. */
  readonly line = signal<'open' | 'mending' | 'closed'>('open');
  readonly partnerCell = signal<number | null>(null);
  /** Counts digs out of turn, for the HUD to answer. */
  readonly nudges = signal(0);
  private heardAt = 0;
  private socket: RoomSocket | null = null;
  private serial = 0;
  private retryMs = RETRY_MS.first;
  private retry = 0;

  constructor(
    ticket: Ticket,
    private readonly listener: SittingListener,
  ) {
    this.connect(ticket);
  }

  /** Whether this player is in a game that has not ended for them. */
  get isLive(): boolean {
    const room = this.room.value;
    return room !== null && room.matchId !== null && room.outcome === null;
  }

  /** How old the times in `room` are. */
  get ageMs(): number {
    return performance.now() - this.heardAt;
  }

  get clockMs(): number {
    const room = this.room.peek();
    if (room?.outcome) return room.outcome.timeMs;
    return room && room.stage !== 'waiting' ? Math.round(room.clockMs + this.ageMs) : 0;
  }

  send(command: RoomCommand): void {
    if (this.line.peek() === 'open') this.socket?.send(command);
  }

  async play(move: Move): Promise<void> {
    const room = this.room.peek();
    if (room?.stage !== 'playing' || room.outcome || this.line.peek() !== 'open') return;
    if (move.kind !== 'mark' && room.turn !== null && room.turn !== room.you)
      return this.explain('not-your-turn');
    const serial = this.serial++;
    this.send({ type: 'move', serial, move });
    await this.fields.peek()?.expect(serial, move);
  }

  /** A game in progress keeps the seat for a while, as after any drop; otherwise it is given up. */
  end(): void {
    const isHeld = this.isLive;
    if (this.line.peek() !== 'closed') {
      if (isHeld) notify(() => words.value.room.steppedAway);
      else forgetSeat();
    }
    this.hangUp(!isHeld);
  }

  hangUp(leave: boolean): void {
    clearTimeout(this.retry);
    this.socket?.close(leave);
    this.line.value = 'closed';
    this.fields.peek()?.takeBack();
  }

  private connect(ticket: Ticket): void {
    this.socket = new RoomSocket(home, ticket, {
      onReport: (report) => this.hear(report),
      onEnd: (reason) => this.mend(reason),
    });
  }

  private hear(report: RoomReport): void {
    const fields = this.fields.peek();
    if (report.type === 'room') this.follow(report.state);
    else if (report.type === 'fields') fields?.reset(report.views);
    else if (report.type === 'cursor') this.partnerCell.value = report.cell;
    else if (report.type === 'refused') {
      fields?.takeBack([report.serial]);
      this.explain(report.reason);
    } else {
      fields?.change(report);
      // A finger has no cursor, so a partner is also shown where they last acted.
      const [event] = report.events;
      if (event && report.by && report.by.seat !== this.room.peek()?.you && event.type !== 'won') {
        this.partnerCell.value = event.type === 'opened' ? event.origin : event.cell;
      }
    }
  }

  private follow(room: RoomState): void {
    const last = this.room.peek();
    const isNewGame = room.matchId !== last?.matchId || room.level !== last.level;
    this.heardAt = performance.now();
    this.retryMs = RETRY_MS.first;
    batch(() => {
      this.room.value = room;
      this.line.value = 'open';
      if (!isNewGame) return;
      this.fields.value = new Fields(room);
      this.partnerCell.value = null;
    });
    rememberSeat(room.outcome ? null : room.matchId);
    if (!last) {
      withdraw(words.value.room.steppedAway);
      this.listener.onSeated();
    } else if (isNewGame) {
      this.fields.peek()?.present(false);
      closeAllScreens();
    }
    if (room.turn === room.you && last?.turn !== room.you) bus.emit('cue', 'hint');
    if (room.outcome && room.stage === 'over') this.fields.peek()?.conclude(room.outcome.won);
    if (room.outcome && !last?.outcome) {
      // A question about resigning must not outlast the game.
      if (last) closeAllScreens();
      camera.fit();
      void refreshAccount();
    }
  }

  private explain(refusal: MoveRefusal): void {
    if (refusal === 'not-your-turn') this.nudges.value++;
    if (refusal === 'too-fast') notify(() => words.value.room.tooFast);
  }

  private mend(reason: CloseReason | 'lost'): void {
    if (reason === 'replaced') return this.giveUp(() => words.value.room.replaced);
    this.line.value = 'mending';
    this.fields.peek()?.takeBack();
    this.retry = window.setTimeout(() => void this.rejoin(), this.retryMs);
    this.retryMs = Math.min(RETRY_MS.longest, this.retryMs * 2);
    if (!this.room.peek() && this.retryMs === RETRY_MS.longest) this.giveUp(() => words.value.room.noSocket);
  }

  private async rejoin(): Promise<void> {
    const room = this.room.peek();
    const isSearching = room?.stage === 'waiting' && room.code === null;
    const answer = await (isSearching
      ? ask('quick', { kind: room.kind, level: room.level })
      : ask('rejoin', { matchId: room?.matchId ?? untoldMatch() }));
    if (this.line.peek() !== 'mending') return;
    if (answer.ok) {
      const { value } = answer;
      if (value.ticket) this.connect(value.ticket);
      else this.close('outcome' in value ? value.outcome : null);
    } else if (['signed-out', 'outdated'].includes(answer.problem.code)) {
      this.giveUp(() => apiErrorText(answer.problem));
    } else this.mend('lost');
  }

  /** The room has gone. What the database says of its last game is the final word. */
  private close(outcome: MatchOutcome | null): void {
    const room = this.room.peek();
    if (room && outcome) {
      const players = room.players.map((player) => ({ ...player, awayMs: null }));
      this.follow({ ...room, players, outcome, stage: 'over', turn: null });
      this.line.value = 'closed';
    } else this.giveUp(() => words.value.room.roomClosed);
    forgetSeat();
  }

  private giveUp(why: () => string): void {
    this.hangUp(false);
    this.listener.onGone();
    notify(why);
  }
}
