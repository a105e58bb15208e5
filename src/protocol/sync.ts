// A browser and the server each keep a player's log, and send each other what the other lacks.
import * as v from 'valibot';

export const SYNC = {
  bodyBytes: 256 * 1024,
  gameBytes: 4096,
  baselineBytes: 128 * 1024,
  /** In one request, and in one answer. */
  games: 200,
};

/** Past either, a copy drops its oldest games. Its totals stay. */
export const COPY_LIMITS = {
  account: { games: 20_000, bytes: 16 * 2 ** 20 },
  guest: { games: 1000, bytes: 2 ** 20 },
};

export const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

function isSmallEnough(game: unknown): boolean {
  try {
    return bytesOf(JSON.stringify(game)) <= SYNC.gameBytes;
  } catch {
    // Nested too deeply to be written.
    return false;
  }
}

/** The server also keeps games of a kind that it cannot read. */
export const SyncedGame = v.pipe(
  v.looseObject({ id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)) }),
  v.check((game) => isSmallEnough(game)),
);

export const SyncRequest = v.object({
  /** The account whose progress the browser holds. For any other, nothing is taken or given. */
  owner: v.nullable(v.string()),
  /** The server's revision that the browser has read up to. */
  after: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  games: v.pipe(v.array(SyncedGame), v.maxLength(SYNC.games)),
  baseline: v.unknown(),
});

export interface SyncChanges {
  games: { id: string }[];
  /** Null if the server's tells nothing more than the browser's. */
  baseline: unknown;
  /** The next request's `after`. */
  revision: number;
  hasMore: boolean;
  /** The games in the copy. */
  count: number;
  isFull: boolean;
}

export interface SyncReply {
  /** The signed-in account. */
  owner: string;
  /** Null if the request named another. */
  changes: SyncChanges | null;
}
