import type { Move } from '../../core/game';
import {
  COUNTDOWN_MS,
  type Command,
  GRACE_MS,
  type Report,
  type RoomState,
  type Terms,
} from '../../protocol/protocol';
import type { Ledger } from '../data/ledger';
import { logFailure } from '../log';
import type { Dealer } from './dealer';
import { Match } from './match';
import { type Line, type Player, Seat } from './seat';
import { settle } from './settle';

/** A phone drops its socket while its owner sends the link from another app. */
export const INVITATION_MS = 10 * 60_000;
export const IDLE_MS = 30 * 60_000;

export interface Services {
  deal: Dealer;
  ledger: Pick<Ledger, 'begin' | 'settle'>;
}

/** Two seats and the games played between them. It knows no sockets, only `Line`s. */
export class Table {
  private seats: Seat[] = [];
  private match: Match | null = null;
  private games = 0;
  private startsAt = 0;
  private isDealing = false;
  private closing: Promise<void> | null = null;
  private storing: Promise<unknown> = Promise.resolve();
  private readonly idle = setTimeout(() => void this.close(), IDLE_MS);

  constructor(
    private readonly terms: Terms,
    private readonly code: string | null,
    private readonly services: Services,
    private readonly onClosed: () => void,
  ) {}

  holds(playerId: string): boolean {
    return this.seatOf(playerId) !== undefined;
  }

  isPlaying(playerId: string): boolean {
    return this.match !== null && this.seatOf(playerId)?.outcome === null;
  }

  /** Gives a player a seat, to be taken up by `connect`. False if there is none. */
  admit(player: Player): boolean {
    if (this.holds(player.id)) return true;
    if (this.closing || this.seats.length === 2) return false;
    const seat = new Seat(player);
    this.seats.push(seat);
    this.keep(seat, GRACE_MS);
    return true;
  }

  connect(playerId: string, line: Line): void {
    const seat = this.seatOf(playerId);
    if (!seat) return line.close('closed');
    seat.take(line);
    this.tellState();
    if (this.match) line.send({ type: 'fields', views: this.match.views });
    else this.dealIfAgreed();
  }

  disconnect(line: Line): void {
    const seat = this.seats.find((other) => other.line === line);
    if (!seat) return;
    // Nobody should be matched with a player who may never come back.
    if (!this.match && this.code === null) this.remove(seat, 'dropped');
    else this.keep(seat, !this.match && seat === this.seats[0] ? INVITATION_MS : GRACE_MS);
  }

  leave(playerId: string): void {
    const seat = this.seatOf(playerId);
    if (seat) this.remove(seat, 'resigned');
  }

  obey(line: Line, command: Command): void {
    const place = this.seats.findIndex((other) => other.line === line);
    const seat = this.seats[place];
    if (!seat) return;
    this.idle.refresh();
    if (command.type === 'move') this.play(line, place, command.move, command.serial);
    else if (command.type === 'cursor') this.point(place, command.cell);
    else if (command.type === 'leave') this.remove(seat, 'resigned');
    else if (command.type === 'resign') {
      this.match?.giveUp(place, 'resigned');
      this.settle();
    } else if (this.stage === 'over') {
      seat.wantsRematch = true;
      this.tellState();
      this.dealIfAgreed();
    }
  }

  /** A game still on is void. Its players hear so before their sockets close. */
  close(): Promise<void> {
    if (this.closing) return this.closing;
    clearTimeout(this.idle);
    this.match?.cancel();
    this.settle();
    this.closing = this.storing.then(() => {
      for (const seat of this.seats) seat.leave();
      this.onClosed();
    });
    return this.closing;
  }

  private get stage(): RoomState['stage'] {
    if (!this.match) return 'waiting';
    if (this.seats.every(({ outcome }) => outcome && outcome !== 'storing')) return 'over';
    return this.match.isStarted ? 'playing' : 'countdown';
  }

  private seatOf(playerId: string): Seat | undefined {
    return this.seats.find(({ player, hasLeft }) => player.id === playerId && !hasLeft);
  }

  private keep(seat: Seat, ms: number): void {
    seat.keepFor(ms, () => this.remove(seat, 'dropped', ms));
    this.tellState();
  }

  private remove(seat: Seat, cause: 'resigned' | 'dropped', agoMs = 0): void {
    const place = this.seats.indexOf(seat);
    seat.leave();
    this.match?.giveUp(place, cause, agoMs);
    this.settle();
    // An invitation stands when its guest goes. A quick match's other player searches again.
    if (!this.match && this.code !== null && place === 1) this.seats.pop();
    else if (!this.match || this.seats.every(({ hasLeft }) => hasLeft)) void this.close();
    this.tellState();
  }

  private play(line: Line, place: number, move: Move, serial: number): void {
    const { match } = this;
    const reason = match ? match.refusalOf(place, move) : 'not-playing';
    if (reason || !match) return line.send({ type: 'refused', serial, reason: reason ?? 'not-playing' });
    const { turn } = match;
    match.play(place, move, serial).catch(this.fail);
    this.settle();
    if (match.turn !== turn) this.tellState();
  }

  private point(place: number, cell: number | null): void {
    const isOnField = (cell ?? 0) < (this.match?.views[0]?.tiles.length ?? 0);
    if (this.terms.kind === 'coop' && isOnField) this.seats[1 - place]?.line?.send({ type: 'cursor', cell });
  }

  private dealIfAgreed(): void {
    const isReady = ({ line, wantsRematch }: Seat) => line !== null && (wantsRematch || !this.match);
    if (!this.isDealing && !this.closing && this.seats.filter(isReady).length === 2)
      this.deal().catch(this.fail);
  }

  private async deal(): Promise<void> {
    const players = this.seats.map(({ player }) => player.id);
    this.isDealing = true;
    const dealt = await this.services.deal(this.terms);
    const match = new Match(this.terms, dealt, this.games % 2, (change) => this.tell(change));
    await this.services.ledger.begin(match.id, this.terms, players);
    this.isDealing = false;
    // Either may have gone meanwhile.
    const isPresent = (id: string) => this.seatOf(id)?.line;
    if (this.closing || !players.every(isPresent)) return this.dealIfAgreed();

    this.match = match;
    this.games++;
    this.startsAt = performance.now() + COUNTDOWN_MS;
    for (const seat of this.seats) {
      seat.outcome = null;
      seat.wantsRematch = false;
    }
    this.tellState();
    this.tell({ type: 'fields', views: match.views });
    setTimeout(() => match.start().then(() => this.tellState(), this.fail), COUNTDOWN_MS);
  }

  private settle(): void {
    const stored = this.match && settle(this.services.ledger, this.terms, this.match, this.seats);
    if (stored) this.storing = Promise.all([this.storing, stored.then(() => this.tellState())]);
  }

  private readonly fail = (error: unknown): void => {
    logFailure(error);
    void this.close();
  };

  private tell(report: Report): void {
    for (const { line } of this.seats) line?.send(report);
  }

  private tellState(): void {
    const { match, stage, code } = this;
    const players = this.seats.map(({ sitter }) => sitter);
    const untilStart = Math.min(0, Math.round(performance.now() - this.startsAt));
    const clockMs = stage === 'countdown' ? untilStart : (match?.clock.ms ?? 0);
    const common = {
      ...this.terms,
      code,
      stage,
      players,
      clockMs,
      matchId: match?.id ?? null,
      turn: match?.turn ?? null,
    };
    this.seats.forEach(({ line, outcome }, you) => {
      line?.send({
        type: 'room',
        state: { ...common, you, outcome: outcome === 'storing' ? null : outcome },
      });
    });
  }
}
