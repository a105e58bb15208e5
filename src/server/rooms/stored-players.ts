import type { RoomOptions } from '../../protocol/messages';
import type { MatchStore } from '../data/match-store';
import { logFailure } from '../log';
import { Unavailable } from '../unavailable';
import type { OnlineMatch } from './match';
import { retry } from './retry';
import type { Seat } from './seat';

export type Matches = Pick<MatchStore, 'finish' | 'discard'> & {
  begin(matchId: string, options: RoomOptions, userIds: string[]): Promise<void>;
};

const idsOf = (seats: Seat[]) => seats.map(({ player }) => player.id);

/** Who plays in a room's games, as the database has it. */
export class StoredPlayers {
  constructor(
    private readonly matches: Matches,
    private readonly isRoomOpen: () => boolean,
  ) {}

  /** Those who may not play after all must then be discarded. */
  add({ id }: OnlineMatch, options: RoomOptions, seats: Seat[]): Promise<void> {
    const userIds = idsOf(seats);
    return retry(
      () => this.matches.begin(id, options, userIds),
      (error) => error instanceof Unavailable && this.isRoomOpen(),
    );
  }

  async discard({ id }: OnlineMatch, seats: Seat[]): Promise<void> {
    if (seats.length > 0) await this.matches.discard(id, idsOf(seats)).catch(logFailure);
  }
}
