import type { StoredFormat } from '../formats/stored';
import { REQUESTS, type RequestTo } from './routes';

/** What a browser keeps while it has a seat: the game, if any, whose end the player has yet to see. */
export const STORED_SEAT: StoredFormat<RequestTo<'rejoin'>> = {
  name: 'seat',
  version: 1,
  schema: REQUESTS.rejoin,
};
