import { readStored, writeStored } from '../../formats/stored';
import { STORED_SEAT } from '../../protocol/stored-seat';
import { readText, writeText } from '../../shell/storage/safe-storage';
import { SEAT_KEY } from './terms';

export function rememberSeat(matchId: string | null): void {
  const text = writeStored(STORED_SEAT, { matchId });
  if (text !== readText(SEAT_KEY)) writeText(SEAT_KEY, text);
}

export const forgetSeat = (): void => void writeText(SEAT_KEY, null);

export function untoldMatch(): string | null {
  const stored = readStored(STORED_SEAT, readText(SEAT_KEY) ?? '');
  return stored.ok ? stored.value.matchId : null;
}
