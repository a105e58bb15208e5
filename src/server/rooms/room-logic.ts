import type { Move } from '../../core/game';
import {
  COUNTDOWN_MS,
  GRACE_MS,
  type RoomCommand,
  type RoomOptions,
  type RoomReport,
  type RoomState,
} from '../../protocol/messages';
import type { MatchStore } from '../data/match-store';
import { logFailure } from '../log';
import { Unavailable } from '../unavailable';
import type { FieldGenerator } from './field-generator';
import { OnlineMatch } from './match';
import { retry } from './retry';
import { saveOutcomes } from './save-outcomes';
import { type Connection, Seat, type SeatedPlayer } from './seat';

/** A phone drops its socket while its owner sends the link from another app. */
export const INVITATION_MS = 10 * 60_000;
export const IDLE_MS = 30 * 60_000;

export interface RoomServices {
  generateFields: FieldGenerator;
  matches: Pick<MatchStore, 'finish'> & {
    begin(matchId: string, options: RoomOptions, userIds: string[]): Promise<void>;
  };
}

/** Two seats and the games played between them. It knows nothing of sockets or of Colyseus. */
export class RoomLogic {
  private seats: Seat[] = [];
  private match: OnlineMatch | null = null;
  private games = 0;
  private startsAt = 0;
  private isPreparing = false;
  private closing: Promise<void> | null = null;
  private saving: Promise<unknown> = Promise.resolve();
  private readonly idle = setTimeout(() => void this.close(), IDLE_MS);

  constructor(
    private readonly options: RoomOptions,
    private readonly code: string | null,
    private readonly services: RoomServices,
    private readonly onClosed: () => void,
  ) {}

  /** The game that is being played, or whose outcome is being stored. */
  get liveMatchId(): string | null {
    return this.match && this.stage !== 'over' ? this.match.id : null;
  }

  get hasFreeSeat(): boolean {
    return !this.closing && this.seats.length < 2;
  }

  holds(playerId: string): boolean {
    return this.seatOf(playerId) !== undefined;
  }

  isPlaying(playerId: string): boolean {
    return this.match !== null && this.seatOf(playerId)?.outcome === null;
  }

  /** Gives a player a seat, to be taken up by `connect`. False if there is none. */
  admit(player: SeatedPlayer): boolean {
    if (this.holds(player.id)) return true;
    if (!this.hasFreeSeat) return false;
    const seat = new Seat(player);
    this.seats.push(seat);
    this.holdSeat(seat, GRACE_MS);
    return true;
  }

  connect(playerId: string, connection: Connection): void {
    const seat = this.seatOf(playerId);
    if (!seat) return connection.close('closed');
    seat.attach(connection);
    this.broadcastState();
    if (this.match) connection.send({ type: 'fields', views: this.match.views });
    else this.prepareIfAgreed();
  }

  disconnect(connection: Connection): void {
    const seat = this.seats.find((other) => other.connection === connection);
    if (!seat) return;
    // Nobody should be matched with a player who may never come back.
    if (!this.match && this.code === null) this.remove(seat, 'dropped');
    else this.holdSeat(seat, !this.match && seat === this.seats[0] ? INVITATION_MS : GRACE_MS);
  }

  leave(playerId: string): void {
    const seat = this.seatOf(playerId);
    if (seat) this.remove(seat, 'resigned');
  }

  handleCommand(connection: Connection, command: RoomCommand): void {
    const index = this.seats.findIndex((other) => other.connection === connection);
    const seat = this.seats[index];
    if (!seat) return;
    this.idle.refresh();
    if (command.type === 'move') this.play(connection, index, command.move, command.serial);
    else if (command.type === 'cursor') this.moveCursor(index, command.cell);
    else if (command.type === 'leave') this.remove(seat, 'resigned');
    else if (command.type === 'resign') {
      this.match?.giveUp(index, 'resigned');
      this.saveOutcomes();
    } else if (this.stage === 'over') {
      seat.wantsRematch = true;
      this.broadcastState();
      this.prepareIfAgreed();
    }
  }

  /** A game in progress is void. Its players hear so before their sockets close. */
  close(): Promise<void> {
    if (this.closing) return this.closing;
    clearTimeout(this.idle);
    this.match?.cancel();
    this.saveOutcomes();
    this.closing = this.saving.then(() => {
      for (const seat of this.seats) seat.leave();
      this.onClosed();
    });
    return this.closing;
  }

  private get stage(): RoomState['stage'] {
    if (!this.match) return 'waiting';
    if (this.seats.every(({ outcome }) => outcome && outcome !== 'saving')) return 'over';
    return this.match.isStarted ? 'playing' : 'countdown';
  }

  private seatOf(playerId: string): Seat | undefined {
    return this.seats.find(({ player, hasLeft }) => player.id === playerId && !hasLeft);
  }

  private holdSeat(seat: Seat, ms: number): void {
    seat.holdFor(ms, () => this.remove(seat, 'dropped', ms));
    this.broadcastState();
  }

  private remove(seat: Seat, cause: 'resigned' | 'dropped', agoMs = 0): void {
    const index = this.seats.indexOf(seat);
    seat.leave();
    this.match?.giveUp(index, cause, agoMs);
    this.saveOutcomes();
    // An invitation stays open when its guest leaves. A quick match's other player searches again.
    if (!this.match && this.code !== null && index === 1) this.seats.pop();
    else if (!this.match || this.seats.every(({ hasLeft }) => hasLeft)) void this.close();
    this.broadcastState();
  }

  private play(connection: Connection, index: number, move: Move, serial: number): void {
    const { match } = this;
    const reason = match ? match.refusalOf(index, move) : 'not-playing';
    if (reason || !match)
      return connection.send({ type: 'refused', serial, reason: reason ?? 'not-playing' });
    const { turn } = match;
    match.play(index, move, serial).catch(this.fail);
    this.saveOutcomes();
    if (match.turn !== turn) this.broadcastState();
  }

  private moveCursor(index: number, cell: number | null): void {
    const isOnField = (cell ?? 0) < (this.match?.views[0]?.tiles.length ?? 0);
    if (this.options.kind === 'coop' && isOnField)
      this.seats[1 - index]?.connection?.send({ type: 'cursor', cell });
  }

  private prepareIfAgreed(): void {
    const isReady = ({ connection, wantsRematch }: Seat) =>
      connection !== null && (wantsRematch || !this.match);
    if (!this.isPreparing && !this.closing && this.seats.filter(isReady).length === 2)
      this.prepareMatch().catch(this.fail);
  }

  private async prepareMatch(): Promise<void> {
    const players = this.seats.map(({ player }) => player.id);
    this.isPreparing = true;
    const fields = await this.services.generateFields(this.options);
    const match = new OnlineMatch(this.options, fields, this.games % 2, (change) => this.broadcast(change));
    await retry(
      () => this.services.matches.begin(match.id, this.options, players),
      (error) => error instanceof Unavailable && !this.closing,
    );
    this.isPreparing = false;
    // Either may have gone meanwhile.
    const isPresent = (id: string) => this.seatOf(id)?.connection;
    if (this.closing || !players.every(isPresent)) return this.prepareIfAgreed();

    this.match = match;
    this.games++;
    this.startsAt = performance.now() + COUNTDOWN_MS;
    for (const seat of this.seats) {
      seat.outcome = null;
      seat.wantsRematch = false;
    }
    this.broadcastState();
    this.broadcast({ type: 'fields', views: match.views });
    setTimeout(() => match.start().then(() => this.broadcastState(), this.fail), COUNTDOWN_MS);
  }

  private saveOutcomes(): void {
    const stored = this.match && saveOutcomes(this.services.matches, this.options, this.match, this.seats);
    if (stored) this.saving = Promise.all([this.saving, stored.then(() => this.broadcastState(), this.fail)]);
  }

  private readonly fail = (error: unknown): void => {
    logFailure(error);
    void this.close();
  };

  private broadcast(report: RoomReport): void {
    for (const { connection } of this.seats) connection?.send(report);
  }

  private broadcastState(): void {
    const { match, stage, code } = this;
    const players = this.seats.map(({ state }) => state);
    const untilStart = Math.min(0, Math.round(performance.now() - this.startsAt));
    const clockMs = stage === 'countdown' ? untilStart : (match?.clock.ms ?? 0);
    const common = {
      ...this.options,
      code,
      stage,
      players,
      clockMs,
      matchId: match?.id ?? null,
      turn: match?.turn ?? null,
    };
    this.seats.forEach(({ connection, outcome }, you) => {
      connection?.send({
        type: 'room',
        state: { ...common, you, outcome: outcome === 'saving' ? null : outcome },
      });
    });
  }
}
