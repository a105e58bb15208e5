import type { CloseReason, MatchOutcome, RoomReport, SeatState } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import type { OnlineMatch } from './match';
import type { MatchPlayer } from './match-player';

export interface SeatedPlayer {
  id: string;
  nickname: string;
  rankPoints: number;
  /** Comes to a queue already playing something else. */
  isAside?: boolean;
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
  /** The player has asked for the next game, or has just come and not been in one. */
  wantsGame = false;
  isAside: boolean;
  wins = 0;
  /** Null while the player has no part in the present game. */
  part: MatchPlayer | null = null;
  /** The player's place in a game that has begun is being stored. */
  isEntering = false;
  /** How the present game ended for this player: `saving` until the database has it. */
  outcome: MatchOutcome | 'saving' | null = null;
  private rankPoints: number;
  private absence: { until: number; timer: NodeJS.Timeout } | null = null;

  constructor(
    readonly player: SeatedPlayer,
    readonly color: number,
  ) {
    this.rankPoints = player.rankPoints;
    this.isAside = player.isAside ?? false;
  }

  get state(): SeatState {
    const { absence, rankPoints, hasLeft, wins } = this;
    const awayMs = absence && Math.max(0, Math.round(absence.until - performance.now()));
    const { nickname } = this.player;
    const isOut = this.outcome !== null;
    return {
      nickname,
      rankPoints,
      awayMs,
      hasLeft,
      isOut,
      wantsRematch: this.wantsGame,
      wins,
      ...(this.isAside && { isAside: true }),
    };
  }

  attach(connection: Connection): void {
    this.detach('replaced');
    this.connection = connection;
    this.wantsGame ||= !this.part;
  }

  enter(match: OnlineMatch, index: number, hasFirstTurn = false): void {
    this.part = match.add(index, this.player.nickname, this.color, hasFirstTurn);
    this.wantsGame = false;
  }

  /** Keeps the seat with nobody in it, for a time. */
  holdFor(ms: number, onExpiry: () => void): void {
    this.detach('closed');
    this.hasLeft = this.wantsGame = false;
    this.absence = { until: performance.now() + ms, timer: setTimeout(onExpiry, ms) };
  }

  leave(): void {
    this.detach('closed');
    this.hasLeft = true;
    this.wantsGame = false;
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
