/** What the game and its online client, which are built apart, agree on. The other direction is `kit.ts`. */

export interface OnlineClient {
  /** Opens the lobby, or goes straight to a room: the player's own, or an invitation's. */
  open(invitation?: string): void;
  /** Returns to the room that this browser was in, or tells what became of its game. */
  resume(): void;
  buy(terrain: string): void;
}

/** Stored while this browser has a seat in a room. */
export const SEAT_KEY = 'iso-mines:seat';
