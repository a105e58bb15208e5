import { batch, signal } from '@preact/signals';
import { plainMovesOf } from '../../core/certain-mines';
import type { Move, PlainMove } from '../../core/game';
import type {
  CloseReason,
  MatchOutcome,
  MoveRefusal,
  RoomCommand,
  RoomReport,
  RoomState,
} from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import { RoomSocket } from '../../protocol/room-socket';
import type { RequestTo, Ticket } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';
import type { ApiClient } from './api-client';
import { apiErrorText } from './error-words';
import { OnlineFields } from './fields';
import type { RoomSession } from './room-session';
import type { StoredSeat } from './stored-seat';

const RETRY_MS = { first: 250, longest: 2500 };

interface ConnectionListener {
  /** The room has answered for the first time. */
  onSeated(): void;
  /** A game's result is on show. */
  onOutcome(matchId: string): void;
  /** The player has left a game that goes on, and has been out of the room `since` then. */
  onSteppedAway(since: number): void;
  /** There is nothing left to show. */
  onGone(): void;
}

/** The player's connection to one room, across its games and however many sockets it takes. */
export class RoomConnection implements RoomSession {
  readonly room = signal<RoomState | null>(null);
  readonly fields = signal<OnlineFields | null>(null);
  readonly status = signal<'open' | 'reconnecting' | 'closed'>('open');
  readonly cursors = signal<Record<number, number | null>>({});
  readonly digsOutOfTurn = signal(0);
  /** The player waits in a queue and plays something else, so the room does not have the stage. */
  readonly isAside = signal(false);
  /** A request for another seat. If it takes this one away, the connection must not ask for it back. */
  otherSeatRequest: Promise<unknown> | null = null;
  /** What the player asked of a queue, which its room may not show: any level becomes one when a second player comes. */
  request: RequestTo<'quick'> | undefined;
  private reportedAt = 0;
  private droppedAt: number | null = null;
  private socket: RoomSocket | null = null;
  private serial = 0;
  private retryMs = RETRY_MS.first;
  private retry = 0;

  constructor(
    private readonly shell: Pick<Shell, 'messages' | 'screens' | 'cue'>,
    readonly api: ApiClient,
    private readonly seat: StoredSeat,
    ticket: Ticket,
    private readonly listener: ConnectionListener,
  ) {
    this.connect(ticket);
  }

  get isLive(): boolean {
    const room = this.room.value;
    return room !== null && room.matchId !== null && room.outcome === null;
  }

  /** While the player waits in a queue, the request that leads to it. */
  get search(): RequestTo<'quick'> | null {
    const room = this.room.value;
    if (room?.stage !== 'waiting' || room.code !== null) return null;
    return {
      kind: room.kind,
      level: room.level,
      anyLevel: room.anyLevel,
      ...this.request,
      isAside: this.isAside.value,
    };
  }

  get ageMs(): number {
    return performance.now() - this.reportedAt;
  }

  get clockMs(): number {
    const room = this.room.peek();
    if (room?.outcome) return room.outcome.timeMs;
    return room && room.stage !== 'waiting' ? Math.round(room.clockMs + this.ageMs) : 0;
  }

  send(command: RoomCommand): void {
    if (this.status.peek() === 'open') this.socket?.send(command);
  }

  setAside(isAside: boolean): void {
    if (isAside === this.isAside.peek()) return;
    this.send({ type: 'aside', isAside });
    this.isAside.value = isAside;
  }

  async play(move: Move): Promise<void> {
    const room = this.room.peek();
    if (room?.stage !== 'playing' || room.outcome || this.status.peek() !== 'open') return;
    const fields = this.fields.peek();
    if (!fields) return;
    const moves = plainMovesOf(fields.own.peek(), move);
    if (moves.some(({ kind }) => kind !== 'mark') && room.turn !== null && room.turn !== room.you)
      return this.showRefusal('not-your-turn');
    const numbered = moves.map((plain): [number, PlainMove] => [this.serial++, plain]);
    for (const [serial, plain] of numbered) this.send({ type: 'move', serial, move: plain });
    await fields.expect(numbered);
  }

  /** A game in progress keeps the seat for a while, as after any drop; otherwise it is given up. */
  end(): void {
    if (this.isAside.peek()) return;
    const isHeld = this.isLive;
    if (this.status.peek() !== 'closed') {
      if (isHeld) this.listener.onSteppedAway(this.droppedAt ?? performance.now());
      else this.seat.forget();
    }
    this.disconnect(!isHeld);
  }

  disconnect(leave: boolean): void {
    clearTimeout(this.retry);
    this.socket?.close(leave);
    this.status.value = 'closed';
    this.fields.peek()?.takeBack();
  }

  private connect(ticket: Ticket): void {
    this.socket = new RoomSocket(this.api.address, ticket, {
      onReport: (report) => this.handleReport(report),
      onEnd: (reason) => this.reconnect(reason),
    });
  }

  private handleReport(report: RoomReport): void {
    const fields = this.fields.peek();
    if (report.type === 'room') this.applyRoomState(report.state);
    else if (report.type === 'fields') fields?.reset(report.views, report.flagColors);
    else if (report.type === 'cursor') this.moveCursor(report.seat, report.cell);
    else if (report.type === 'refused') {
      fields?.takeBack([report.serial]);
      this.showRefusal(report.reason);
    } else {
      fields?.change(report);
      // A finger has no cursor, so a partner is also shown where they last acted.
      const [event] = report.events;
      if (event && report.by && report.by.seat !== this.room.peek()?.you && event.type !== 'won') {
        this.moveCursor(report.by.seat, event.type === 'opened' ? event.origin : event.cell);
      }
    }
  }

  private moveCursor(seat: number, cell: number | null): void {
    this.cursors.value = { ...this.cursors.peek(), [seat]: cell };
  }

  private applyRoomState(room: RoomState): void {
    const last = this.room.peek();
    const isNewGame = room.matchId !== last?.matchId || room.level !== last.level;
    this.reportedAt = performance.now();
    this.droppedAt = null;
    this.retryMs = RETRY_MS.first;
    batch(() => {
      this.room.value = room;
      this.status.value = 'open';
      if (!isNewGame) return;
      this.fields.value = new OnlineFields(room);
      this.cursors.value = {};
    });
    this.fields.peek()?.follow(room);
    this.seat.remember(room.outcome ? null : room.matchId);
    // Before `onSeated`, which asks for the results that the player has missed.
    if (room.outcome && room.matchId) this.listener.onOutcome(room.matchId);
    // The player may have come back while the socket was down.
    if (room.players[room.you]?.isAside && !this.isAside.peek()) this.send({ type: 'aside', isAside: false });
    if (!last) this.listener.onSeated();
    else if (isNewGame && !this.isAside.peek()) this.shell.screens.closeAll();
    if (room.turn === room.you && last?.turn !== room.you) this.shell.cue('hint');
    if (room.outcome && room.stage === 'over')
      this.fields.peek()?.showEnding(room.outcome.won && countsOnline(room.outcome));
    if (room.outcome && room.matchId && (isNewGame || !last.outcome)) {
      // A question about resigning must not outlast the game.
      if (last) this.shell.screens.closeAll();
      void this.api.refreshAccount();
    }
  }

  private showRefusal(refusal: MoveRefusal): void {
    if (refusal === 'not-your-turn') this.digsOutOfTurn.value++;
    if (refusal === 'too-fast') this.shell.messages.notify(() => words.value.room.tooFast);
  }

  private reconnect(reason: CloseReason | 'lost'): void {
    if (reason === 'replaced') return this.giveUp(() => words.value.room.replaced);
    if (reason === 'unanswered') {
      this.seat.forget();
      this.disconnect(false);
      return this.listener.onGone();
    }
    this.status.value = 'reconnecting';
    this.droppedAt ??= performance.now();
    this.fields.peek()?.takeBack();
    this.retry = window.setTimeout(() => void this.rejoin(), this.retryMs);
    this.retryMs = Math.min(RETRY_MS.longest, this.retryMs * 2);
    if (!this.room.peek() && this.retryMs === RETRY_MS.longest) this.giveUp(() => words.value.room.noSocket);
  }

  private async rejoin(): Promise<void> {
    await this.otherSeatRequest;
    if (this.status.peek() !== 'reconnecting') return;
    const room = this.room.peek();
    const { search } = this;
    const answer = await (search
      ? this.api.call('quick', search)
      : this.api.call('rejoin', { matchId: room?.matchId ?? this.seat.matchId }));
    if (this.status.peek() !== 'reconnecting') return;
    if (answer.ok) {
      const { value } = answer;
      const ticket = value.ticket ?? (await this.ticketByInvitation());
      if (this.status.peek() !== 'reconnecting') return;
      if (ticket) this.connect(ticket);
      else this.close('outcome' in value ? value.outcome : null);
    } else if (['signed-out', 'outdated'].includes(answer.problem.code)) {
      const later = this.isLive ? ` ${words.value.room.toldLater}` : '';
      this.giveUp(() => apiErrorText(answer.problem) + later);
    } else this.reconnect('lost');
  }

  /** A seat that has been lost by a long absence is given back for as long as the invitation lasts. */
  private async ticketByInvitation(): Promise<Ticket | null> {
    const code = this.room.peek()?.code;
    const answer = code ? await this.api.call('join', { code }) : null;
    return answer?.ok ? answer.value.ticket : null;
  }

  /** The room has gone. The result of its last game comes from the database. */
  private close(outcome: MatchOutcome | null): void {
    const room = this.room.peek();
    if (room && outcome) {
      const players = room.players.map((player) => ({ ...player, awayMs: null }));
      this.applyRoomState({ ...room, players, outcome, stage: 'over', turn: null });
      this.status.value = 'closed';
    } else this.giveUp(() => words.value.room.roomClosed);
    this.seat.forget();
  }

  private giveUp(why: () => string): void {
    this.disconnect(false);
    this.listener.onGone();
    this.shell.messages.notify(why);
  }
}
