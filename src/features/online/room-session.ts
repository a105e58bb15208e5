import type { ReadonlySignal } from '@preact/signals';
import type { Move } from '../../core/game';
import type { RoomCommand, RoomState } from '../../protocol/messages';
import type { OnlineFields } from './fields';

export type ShownFields = Pick<OnlineFields, 'own' | 'rival' | 'present'>;

/** A room as its activity and its HUD see it, wherever its games are hosted. */
export interface RoomSession {
  /** Null until the room answers. */
  readonly room: ReadonlySignal<RoomState | null>;
  readonly fields: ReadonlySignal<ShownFields | null>;
  /** `closed`: the room is no more, and only its result is still shown. */
  readonly status: ReadonlySignal<'open' | 'reconnecting' | 'closed'>;
  /** In co-op, the cell that each partner points at, by seat. */
  readonly cursors?: ReadonlySignal<Readonly<Record<number, number | null>>>;
  /** In a duel, the cell that the rival points at, where that is known. */
  readonly rivalCursor?: ReadonlySignal<number | null>;
  /** Counts digs out of turn, for the HUD to answer. */
  readonly digsOutOfTurn?: ReadonlySignal<number>;
  /** Whether this player is in a game that has not ended for them. */
  readonly isLive: boolean;
  /** How old the times in `room` are. */
  readonly ageMs: number;
  /** Negative during the countdown. */
  readonly clockMs: number;
  send(command: RoomCommand): void;
  play(move: Move): Promise<void>;
  /** The activity has lost the stage. */
  end(): void;
}
