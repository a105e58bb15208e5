import type { CloseReason, Outcome, Report, Sitter } from '../../protocol/protocol';
import { countsOnline } from '../../protocol/rewards';

export interface Player {
  id: string;
  nickname: string;
  rankPoints: number;
}

/** A player's socket. */
export interface Line {
  send(report: Report): void;
  close(reason: CloseReason): void;
}

/** A player's place in a room. It belongs to the account, so any of its sockets can take it up again. */
export class Seat {
  line: Line | null = null;
  hasLeft = false;
  wantsRematch = false;
  wins = 0;
  /** How the present game ended for this player: `storing` until the ledger has it. */
  outcome: Outcome | 'storing' | null = null;
  private rankPoints: number;
  private absence: { until: number; timer: NodeJS.Timeout } | null = null;

  constructor(readonly player: Player) {
    this.rankPoints = player.rankPoints;
  }

  get sitter(): Sitter {
    const { absence, rankPoints, hasLeft, wantsRematch, wins } = this;
    const awayMs = absence && Math.max(0, Math.round(absence.until - performance.now()));
    const isOut = this.outcome !== null;
    return { nickname: this.player.nickname, rankPoints, awayMs, hasLeft, isOut, wantsRematch, wins };
  }

  take(line: Line): void {
    this.vacate('replaced');
    this.line = line;
  }

  /** Keeps the seat with nobody in it, for a time. */
  keepFor(ms: number, onExpiry: () => void): void {
    this.vacate('closed');
    this.wantsRematch = false;
    this.absence = { until: performance.now() + ms, timer: setTimeout(onExpiry, ms) };
  }

  leave(): void {
    this.vacate('closed');
    this.hasLeft = true;
    this.wantsRematch = false;
  }

  award(outcome: Outcome): void {
    this.outcome = outcome;
    this.rankPoints += outcome.points;
    this.wins += Number(outcome.won && countsOnline(outcome));
  }

  private vacate(reason: CloseReason): void {
    const { line } = this;
    clearTimeout(this.absence?.timer);
    this.absence = null;
    this.line = null;
    line?.close(reason);
  }
}
