import { capacityOf, type RoomOptions } from '../../protocol/messages';
import { type Connection, Seat, type SeatedPlayer } from './seat';

/** A room's seats. Reports name a seat by its index, so one that was in a game stays until the next game. */
export class Seats {
  all: Seat[] = [];
  private readonly capacity: number;

  constructor(options: RoomOptions) {
    this.capacity = capacityOf(options);
  }

  /** Those whose players have not left, connected or not. */
  get held(): Seat[] {
    return this.all.filter(({ hasLeft }) => !hasLeft);
  }

  /** Those who are here and want the next game. */
  get ready(): Seat[] {
    return this.all.filter(({ connection, wantsGame, isAside }) => connection && wantsGame && !isAside);
  }

  get isFull(): boolean {
    return this.all.length >= this.capacity;
  }

  of(playerId: string): Seat | undefined {
    return this.all.find(({ player }) => player.id === playerId);
  }

  at(connection: Connection): Seat | undefined {
    return this.all.find((seat) => seat.connection === connection);
  }

  /** Gives the first free colour. `inPlaceOf` is a seat that has been left. */
  add(player: SeatedPlayer, inPlaceOf?: Seat): Seat {
    let color = 0;
    while (this.all.some((seat) => seat !== inPlaceOf && seat.color === color)) color++;
    const seat = new Seat(player, color);
    this.all[inPlaceOf ? this.all.indexOf(inPlaceOf) : this.all.length] = seat;
    return seat;
  }

  /** Only while no game names seats by their indexes. */
  dropLeft(): void {
    this.all = this.held;
  }
}
