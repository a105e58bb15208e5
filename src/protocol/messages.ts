// What travels over a room's socket: commands one way, views the other.
import * as v from 'valibot';
import type { GameEvent } from '../core/events';
import { PRESET_IDS } from '../core/levels';
import type { View } from '../core/view';
import type { ViewPatch } from './patch';

export const KINDS = ['duel', 'coop'] as const;
export const MAX_PLAYERS = 4;

export const RoomOptionsSchema = v.object({
  kind: v.picklist(KINDS),
  level: v.picklist(PRESET_IDS),
  /** Co-op partners dig in strict turns. */
  turns: v.boolean(),
  /** How many a co-op invitation gathers at most. Without it, two. */
  seats: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MAX_PLAYERS))),
});
export interface RoomOptions extends v.InferOutput<typeof RoomOptionsSchema> {
  /** A quick match that takes the level of whoever comes second. `level` is for one who takes any too. */
  anyLevel?: boolean;
}

export const COUNTDOWN_MS = 3000;
/** How long a dropped player's seat is kept. */
export const GRACE_MS = 30_000;
/** How long a quick match waits for a player who has stepped aside from the queue. */
export const CALL_MS = 20_000;
export const MAX_MESSAGE_BYTES = 256;
/** The fastest of the recorded games has 13 moves in one second and 78 in ten. */
export const COMMAND_RATE = { burst: 80, perSecond: 30 };

const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const MoveSchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['dig', 'chord']), cell: Index }),
  v.strictObject({ kind: v.literal('mark'), cell: Index, mark: v.picklist(['none', 'flag', 'question']) }),
]);

/** No command names a player or a field: the socket that it came on decides both. */
export const RoomCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('move'), serial: Index, move: MoveSchema }),
  v.strictObject({ type: v.literal('cursor'), cell: v.nullable(Index) }),
  v.strictObject({ type: v.literal('aside'), isAside: v.boolean() }),
  v.strictObject({ type: v.picklist(['resign', 'rematch', 'leave', 'start']) }),
]);
export type RoomCommand = v.InferOutput<typeof RoomCommandSchema>;

/** The Colyseus message type of everything in `RoomCommand` and `RoomReport`. */
export const CHANNEL = 0;

export interface Verdict {
  won: boolean;
  /** `void`: the server stopped the game, and it counts for nobody. */
  cause: 'cleared' | 'mine' | 'resigned' | 'dropped' | 'void';
  /** Whether the cause was this player's doing. */
  own: boolean;
  timeMs: number;
  /** The drop was the end of the account's sessions, as by a new password. */
  isSignedOut?: boolean;
}

export interface Prize {
  coins: number;
  points: number;
}

/** What one player did in a co-op game. */
export interface Contribution {
  nickname: string;
  color: number;
  /** Safe cells opened. */
  cells: number;
  /** Flags that stood at the player's end of the game, less those shown to be wrong. */
  flags: number;
  /** What this player did that ended the game, for all or for them alone. */
  ending: Verdict['cause'] | null;
}

export interface MatchOutcome extends Verdict, Prize {
  /** In co-op, once the game has ended for all. */
  team?: Contribution[];
}

export interface SeatState {
  nickname: string;
  /** Solo and online together: the title beside the nickname. */
  rankPoints: number;
  /** While the player is not connected, how much longer the seat is kept. */
  awayMs: number | null;
  hasLeft: boolean;
  /** Out of the present game, which a co-op partner may still finish. */
  isOut: boolean;
  wantsRematch: boolean;
  /** Games won in this room. */
  wins: number;
  /** Of the player's cursor and flags in co-op: an index in `PLAYER_COLORS`, kept for as long as the seat. */
  color?: number;
  /** Waits in a queue while playing something else. The game starts once they are back. */
  isAside?: boolean;
  /** False for a player who has no part in the present game. */
  isInGame?: boolean;
}

export interface RoomState extends RoomOptions {
  /** Null in a quick match. */
  code: string | null;
  stage: 'waiting' | 'countdown' | 'playing' | 'over';
  matchId: string | null;
  players: SeatState[];
  /** This and `turn` are indexes in `players`. */
  you: number;
  turn: number | null;
  /** The game's clock: negative during the countdown. */
  clockMs: number;
  /** Sent only once it is stored. */
  outcome: MatchOutcome | null;
  /** Whether `start` from this player would begin a game with those who are ready. */
  mayStart?: boolean;
}

export type MoveRefusal = 'not-playing' | 'not-your-turn' | 'no-such-cell' | 'too-fast';

export interface FieldChange {
  type: 'change';
  /** A duel has a field for each of `players`; co-op has one. */
  field: number;
  patch: ViewPatch;
  events: readonly GameEvent[];
  /** Who moved, and the `serial` of that move; null for the cell that the server opens. */
  by: { seat: number; serial: number } | null;
}

export type RoomReport =
  | { type: 'room'; state: RoomState }
  /** Whole views, on joining and when a game is set up. */
  | { type: 'fields'; views: View[]; flagColors?: [cell: number, color: number][] }
  | FieldChange
  | { type: 'refused'; serial: number; reason: MoveRefusal }
  | { type: 'cursor'; cell: number | null; seat: number };

/** Why the server closed a socket, by close code. */
export const CLOSE_CODES = {
  closed: 4100,
  replaced: 4101,
  'bad-message': 4102,
  flood: 4103,
  unanswered: 4104,
} as const;
export type CloseReason = keyof typeof CLOSE_CODES;

export const capacityOf = ({ kind, seats = 2 }: RoomOptions): number => (kind === 'coop' ? seats : 2);

export const fieldOfSeat = ({ kind }: RoomOptions, seat: number): number => (kind === 'duel' ? seat : 0);
