import { readStored, writeStored } from '../../formats/stored';
import { STORED_SEAT } from '../../protocol/stored-seat';
import type { SafeStorage } from '../../shell/storage/safe-storage';
import { SEAT_KEY } from './keys';

/** That this browser has a seat in a room, so that a reload goes back to it. */
export class StoredSeat {
  constructor(private readonly texts: SafeStorage) {}

  /** The match whose result the player has not been told yet. */
  get matchId(): string | null {
    const stored = readStored(STORED_SEAT, this.texts.read(SEAT_KEY) ?? '');
    return stored.ok ? stored.value.matchId : null;
  }

  remember(matchId: string | null): void {
    const text = writeStored(STORED_SEAT, { matchId });
    if (text !== this.texts.read(SEAT_KEY)) this.texts.write(SEAT_KEY, text);
  }

  forget(): void {
    this.texts.write(SEAT_KEY, null);
  }
}
