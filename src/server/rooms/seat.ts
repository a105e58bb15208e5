import type { CloseReason, MatchOutcome, RoomReport, SeatState } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';

export interface SeatedPlayer {
  id: string;
  nickname: string;
  rankPoints: number;
}

/** A player's socket. */
export interface Connection {
  send(report: RoomReport): void;
  close(reason: CloseReason): void;
}

/** A player's place in a room. It belongs to the account, so any of its sockets can take it up again. */
export class Seat {
  connection: Connection | null = null;
  hasLeft = false;
  wantsRematch = false;
  wins = 0;
  /** How the present game ended for this player: `saving` until the database has it. */
  outcome: MatchOutcome | 'saving' | null = null;
  private rankPoints: number;
  private absence: { until: number; timer: NodeJS.Timeout } | null = null;

  constructor(readonly player: SeatedPlayer) {
    this.rankPoints = player.rankPoints;
  }

  get state(): SeatState {
    const { absence, rankPoints, hasLeft, wantsRematch, wins } = this;
    const awayMs = absence && Math.max(0, Math.round(absence.until - performance.now()));
    const isOut = this.outcome !== null;
    return { nickname: this.player.nickname, rankPoints, awayMs, hasLeft, isOut, wantsRematch, wins };
  }

  attach(connection: Connection): void {
    this.detach('replaced');
    this.connection = connection;
  }

  /** Keeps the seat with nobody in it, for a time. */
  holdFor(ms: number, onExpiry: () => void): void {
    this.detach('closed');
    this.wantsRematch = false;
    this.absence = { until: performance.now() + ms, timer: setTimeout(onExpiry, ms) };
  }

  leave(): void {
    this.detach('closed');
    this.hasLeft = true;
    this.wantsRematch = false;
  }

  setOutcome(outcome: MatchOutcome): void {
    this.outcome = outcome;
    this.rankPoints += outcome.points;
    this.wins += Number(outcome.won && countsOnline(outcome));
  }

  private detach(reason: CloseReason): void {
    const { connection } = this;
    clearTimeout(this.absence?.timer);
    this.absence = null;
    this.connection = null;
    connection?.close(reason);
  }
}
