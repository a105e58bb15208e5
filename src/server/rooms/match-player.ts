import type { Contribution, Verdict } from '../../protocol/messages';

/** One player's part in one game. */
export class MatchPlayer {
  /** Null while the player is still in the game. */
  verdict: Verdict | null = null;
  /** A duel's win by the rival's giving up, which stands only if this player comes back. */
  winOnReturn: Verdict | null = null;
  /** On the game's clock, while the player is not connected. */
  awaySince: number | null = null;
  moves = 0;
  cells = 0;
  /** Counted when the verdict is given. */
  flags = 0;

  constructor(
    readonly seat: number,
    readonly nickname: string,
    readonly color: number,
    /** How much of the field's work was left when the player came in, from 0 to 1. */
    readonly share: number,
  ) {}

  get contribution(): Contribution {
    const { nickname, color, cells, flags, verdict } = this;
    return { nickname, color, cells, flags, ending: verdict?.own ? verdict.cause : null };
  }
}
