import type { Move } from '../../core/game';
import {
  CALL_MS,
  COUNTDOWN_MS,
  capacityOf,
  GRACE_MS,
  type RoomCommand,
  type RoomOptions,
  type RoomReport,
  type RoomState,
} from '../../protocol/messages';
import type { Invitation } from '../../protocol/routes';
import { logFailure } from '../log';
import type { FieldGenerator } from './field-generator';
import { OnlineMatch, type Quitting } from './match';
import { fieldsReport, sendStates } from './room-reports';
import { saveOutcomes } from './save-outcomes';
import type { Connection, Seat, SeatedPlayer } from './seat';
import { Seats } from './seats';
import { type Matches, StoredPlayers } from './stored-players';

/** A phone drops its socket while its owner sends the link from another app. */
export const INVITATION_MS = 10 * 60_000;
export const IDLE_MS = 30 * 60_000;

export interface RoomServices {
  generateFields: FieldGenerator;
  matches: Matches;
}

/** Two to four seats and the games played between them. It knows nothing of sockets or of Colyseus. */
export class RoomLogic {
  private readonly seats: Seats;
  private readonly stored: StoredPlayers;
  /** A room for more than two, which players may come to and leave between and during its games. */
  private readonly isGroup: boolean;
  private host: Seat | undefined;
  private match: OnlineMatch | null = null;
  private games = 0;
  private startsAt = 0;
  private isPreparing = false;
  private closing: Promise<void> | null = null;
  private saving: Promise<unknown> = Promise.resolve();
  private readonly idle = setTimeout(() => void this.close(), IDLE_MS);

  constructor(
    private options: RoomOptions,
    private readonly code: string | null,
    private readonly services: RoomServices,
    private readonly onClosed: () => void,
  ) {
    this.seats = new Seats(options);
    this.stored = new StoredPlayers(services.matches, () => this.closing === null);
    this.isGroup = capacityOf(options) > 2;
  }

  /** The game that is being played, or whose outcome is being stored. */
  get liveMatchId(): string | null {
    return this.match && this.stage !== 'over' ? this.match.id : null;
  }

  get hasFreeSeat(): boolean {
    return !this.closing && !this.seats.isFull;
  }

  /** Those whom a newcomer would find here. */
  get waitingCount(): number {
    return this.hasFreeSeat ? this.seats.all.filter(({ connection }) => connection).length : 0;
  }

  get invitation(): Invitation | null {
    const { kind, level } = this.options;
    const host = this.seats.held[0]?.player.nickname;
    return host === undefined ? null : { kind, level, host };
  }

  holds(playerId: string): boolean {
    return this.seats.of(playerId)?.hasLeft === false;
  }

  isPlaying(playerId: string): boolean {
    const seat = this.seats.of(playerId);
    return seat !== undefined && !seat.hasLeft && seat.part !== null && seat.outcome === null;
  }

  /** Gives a player a seat, to be taken up by `connect`: by invitation, the one that they left. False if there is none. */
  admit(player: SeatedPlayer, level: RoomOptions['level'] | null = null): boolean {
    if (this.holds(player.id)) return true;
    if (this.closing) return false;
    const own = this.code === null ? undefined : this.seats.of(player.id);
    const isFree = ({ hasLeft, part }: Seat) => hasLeft && (!part || this.stage === 'over');
    const vacated = this.isGroup && this.seats.isFull ? this.seats.all.find(isFree) : undefined;
    if (!own && !vacated && this.seats.isFull) return false;
    const seat = own ?? this.seats.add(player, vacated);
    this.host ??= seat;
    if (this.code === null && this.seats.isFull) this.pair(level);
    this.holdSeat(seat, GRACE_MS);
    return true;
  }

  connect(playerId: string, connection: Connection): void {
    const seat = this.seats.of(playerId);
    if (!seat || seat.hasLeft) return connection.close('closed');
    seat.attach(connection);
    if (seat.part) this.match?.setAway(seat.part, false);
    this.saveOutcomes();
    this.broadcastState();
    if (this.match && seat.part) connection.send(fieldsReport(this.match));
    else this.playIfAgreed();
  }

  disconnect(connection: Connection): void {
    const seat = this.seats.at(connection);
    if (!seat) return;
    // Nobody should be matched with a player who may never come back.
    if (!this.match && this.code === null) this.remove(seat, 'dropped');
    else this.holdSeat(seat, !this.match && seat === this.host ? INVITATION_MS : GRACE_MS);
  }

  leave(playerId: string, how: Quitting = 'resigned'): void {
    const seat = this.seats.of(playerId);
    if (seat && !seat.hasLeft) this.remove(seat, how);
  }

  handleCommand(connection: Connection, command: RoomCommand): void {
    const seat = this.seats.at(connection);
    if (!seat) return;
    this.idle.refresh();
    if (command.type === 'move') this.play(seat, command.move, command.serial);
    else if (command.type === 'cursor') this.moveCursor(seat, command.cell);
    else if (command.type === 'aside') this.setAside(seat, command.isAside);
    else if (command.type === 'leave') this.remove(seat, 'resigned');
    else if (command.type === 'resign') this.quit(seat, 'resigned');
    else if (command.type === 'start') {
      if (this.mayStart(seat)) this.prepareMatch().catch(this.fail);
    } else if (this.stage === 'over' || !seat.part) {
      seat.wantsGame = true;
      this.broadcastState();
      this.playIfAgreed();
    }
  }

  /** A game in progress is void. Its players hear so before their sockets close. */
  close(): Promise<void> {
    if (this.closing) return this.closing;
    clearTimeout(this.idle);
    this.match?.cancel();
    this.saveOutcomes();
    this.closing = this.saving.then(() => {
      for (const seat of this.seats.all) seat.leave();
      this.onClosed();
    });
    return this.closing;
  }

  private get stage(): RoomState['stage'] {
    if (!this.match) return 'waiting';
    if (this.seats.all.every(({ part, outcome }) => !part || (outcome && outcome !== 'saving')))
      return 'over';
    return this.match.isStarted ? 'playing' : 'countdown';
  }

  /** A quick match has its second player, who may name the level. The room closes on one who does not come back in time. */
  private pair(level: RoomOptions['level'] | null): void {
    const { anyLevel, ...options } = this.options;
    if (anyLevel) this.options = { ...options, level: level ?? options.level };
    if (!this.seats.all.some(({ isAside }) => isAside)) return;
    setTimeout(() => {
      const absent = this.seats.held.filter(({ isAside }) => isAside);
      for (const { connection } of absent) connection?.close('unanswered');
      if (absent.length > 0) void this.close();
    }, CALL_MS);
  }

  /** Only a player who is alone in a queue can step aside. */
  private setAside(seat: Seat, isAside: boolean): void {
    if (isAside && (this.code !== null || this.seats.isFull)) return;
    seat.isAside = isAside;
    this.broadcastState();
    this.playIfAgreed();
  }

  private holdSeat(seat: Seat, ms: number): void {
    seat.holdFor(ms, () => this.remove(seat, 'dropped'));
    if (seat.part) this.match?.setAway(seat.part, true);
    this.broadcastState();
  }

  private quit(seat: Seat, how: Quitting): void {
    if (seat.part) this.match?.quit(seat.part, how);
    this.saveOutcomes();
    this.broadcastState();
  }

  private remove(seat: Seat, how: Quitting): void {
    seat.leave();
    // An invitation stays open when a guest leaves, and a group's when its host does. A quick match's other player searches again.
    const staysOpen = this.match || (this.code !== null && (this.isGroup || seat !== this.host));
    if (!this.match && staysOpen) this.seats.dropLeft();
    this.quit(seat, how);
    if (!staysOpen || this.seats.held.length === 0) void this.close();
    else this.playIfAgreed();
  }

  private play({ part, connection }: Seat, move: Move, serial: number): void {
    const { match } = this;
    const reason = match && part ? match.refusalOf(part, move) : 'not-playing';
    if (reason || !match || !part)
      return connection?.send({ type: 'refused', serial, reason: reason ?? 'not-playing' });
    const { turn } = match;
    match.play(part, move, serial).catch(this.fail);
    this.saveOutcomes();
    if (match.turn !== turn) this.broadcastState();
  }

  private moveCursor({ part }: Seat, cell: number | null): void {
    const isOnField = (cell ?? 0) < (this.match?.views[0]?.tiles.length ?? 0);
    if (this.options.kind !== 'coop' || !isOnField || !part) return;
    for (const other of this.seats.all)
      if (other.part && other.part !== part)
        other.connection?.send({ type: 'cursor', cell, seat: part.seat });
  }

  /** The first game is the host's to start, for as long as the host stays; a later one, anyone's who is ready. */
  private mayStart(seat: Seat): boolean {
    const { ready } = this.seats;
    const isTheirs = this.match ? this.stage === 'over' : seat === this.host || this.host?.hasLeft === true;
    return this.isGroup && isTheirs && ready.length >= 2 && ready.includes(seat);
  }

  /** The first game starts by itself in a full room, and a later one once all have asked for it. */
  private playIfAgreed(): void {
    const { match, seats } = this;
    const { ready, held } = seats;
    if (this.closing) return;
    if (match && this.stage !== 'over') {
      for (const seat of ready) this.bringIn(seat, match).catch(this.fail);
    } else if (ready.length < held.length) {
      // Someone has yet to ask, or to come back.
    } else if (match ? ready.length >= 2 : seats.isFull) this.prepareMatch().catch(this.fail);
    else if (match && this.isGroup) {
      // The last one left goes back to gathering players.
      [this.host] = held;
      this.setMatch(null);
      this.broadcastState();
    }
  }

  private async prepareMatch(): Promise<void> {
    if (this.isPreparing || this.closing) return;
    this.isPreparing = true;
    const invited = this.seats.ready;
    const fields = await this.services.generateFields(this.options);
    const match = new OnlineMatch(this.options, fields, (change) => this.broadcast(change));
    await this.stored.add(match, this.options, invited);
    // Any of them may have gone meanwhile.
    const present = invited.filter(({ connection }) => connection);
    const players = present.length >= 2 && !this.closing ? present : [];
    const discarded = this.stored.discard(
      match,
      invited.filter((seat) => !players.includes(seat)),
    );
    if (players.length > 0) this.countDown(match, players);
    // One who comes back is stored anew, which must follow this.
    await discarded;
    this.isPreparing = false;
    this.playIfAgreed();
  }

  private countDown(match: OnlineMatch, players: Seat[]): void {
    const first = players[this.games++ % players.length];
    this.setMatch(match);
    for (const seat of players) seat.enter(match, this.seats.all.indexOf(seat), seat === first);
    this.startsAt = performance.now() + COUNTDOWN_MS;
    this.broadcastState();
    this.broadcast(fieldsReport(match));
    setTimeout(() => match.start().then(() => this.broadcastState(), this.fail), COUNTDOWN_MS);
  }

  /** Takes a latecomer into a game that has begun. */
  private async bringIn(seat: Seat, match: OnlineMatch): Promise<void> {
    if (this.isPreparing || seat.isEntering || match.isOver) return;
    seat.isEntering = true;
    await this.stored.add(match, this.options, [seat]);
    if (seat.connection && !match.isOver) {
      seat.enter(match, this.seats.all.indexOf(seat));
      this.broadcastState();
      seat.connection.send(fieldsReport(match));
    } else await this.stored.discard(match, [seat]);
    seat.isEntering = false;
    this.playIfAgreed();
  }

  private setMatch(match: OnlineMatch | null): void {
    this.match = match;
    this.seats.dropLeft();
    for (const seat of this.seats.all) seat.part = seat.outcome = null;
  }

  private saveOutcomes(): void {
    const stored = this.match && saveOutcomes(this.services.matches, this.match, this.seats.all);
    const tell = () => {
      this.broadcastState();
      this.playIfAgreed();
    };
    if (stored) this.saving = Promise.all([this.saving, stored.then(tell, this.fail)]);
  }

  private readonly fail = (error: unknown): void => {
    logFailure(error);
    void this.close();
  };

  /** To the players of the present game. */
  private broadcast(report: RoomReport): void {
    for (const { connection, part } of this.seats.all) if (part) connection?.send(report);
  }

  private broadcastState(): void {
    const { options, code, match, stage } = this;
    const untilStart = Math.min(0, Math.round(performance.now() - this.startsAt));
    const clockMs = stage === 'countdown' ? untilStart : (match?.clock.ms ?? 0);
    const mayStart = (seat: Seat) => this.mayStart(seat);
    sendStates({ options, code, stage, match, clockMs, seats: this.seats.all, mayStart });
  }
}
