import type { MatchOutcome, RoomOptions } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import { Refused } from '../refused';
import type { Db } from './tables';

const VOID: MatchOutcome = { won: false, cause: 'void', own: false, timeMs: 0, coins: 0, points: 0 };

interface PlayerOutcome {
  userId: string;
  outcome: MatchOutcome;
}

/**
 * The games that the server hosted. The first outcome stored for a player is final, and players are told
 * only what has been read back from here. So a game has one verdict, whichever processes give it.
 */
export class MatchStore {
  constructor(private readonly db: Db) {}

  /** Stores a game before it starts, so that its players can be told of it even if this process dies. */
  async begin(
    matchId: string,
    { kind, level }: RoomOptions,
    userIds: string[],
    roomId: string,
  ): Promise<void> {
    const startedAt = new Date().toISOString();
    await this.db
      .insertInto('result')
      .values(userIds.map((userId) => ({ matchId, userId, roomId, kind, level, startedAt })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Stores and pays the outcomes of players who have none yet. Returns the game's outcomes by user id. */
  finish(matchId: string, outcomes: PlayerOutcome[]): Promise<Map<string, MatchOutcome>> {
    // Rows are locked in one order, so of two transactions the same one comes first to both players.
    const ordered = outcomes.toSorted((a, b) => (a.userId < b.userId ? -1 : 1));
    return this.db.transaction().execute(async (db) => {
      for (const { userId, outcome } of ordered) {
        const { numUpdatedRows } = await db
          .updateTable('result')
          .set({ ...outcome, won: Number(outcome.won), own: Number(outcome.own) })
          .where((row) => row.and({ userId, matchId }))
          .where('cause', 'is', null)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n || !countsOnline(outcome)) continue;
        await db
          .updateTable('user')
          .set((user) => ({
            coins: user('coins', '+', outcome.coins),
            points: user('points', '+', outcome.points),
            games: user('games', '+', 1),
            wins: user('wins', '+', Number(outcome.won)),
          }))
          .where('id', '=', userId)
          .execute();
      }
      const results = await resultsOf(db, matchId);
      return new Map(results.flatMap(({ userId, outcome }) => (outcome ? [[userId, outcome]] : [])));
    });
  }

  /**
   * Null if the player was not in that game. With no outcome yet, the request is refused while the game's
   * room still hosts it; otherwise the game has died with its process, and is stored as void.
   */
  async outcomeOf(
    userId: string,
    matchId: string,
    isHosting: (roomId: string) => Promise<boolean>,
  ): Promise<MatchOutcome | null> {
    const results = await resultsOf(this.db, matchId);
    const own = results.find((result) => result.userId === userId);
    if (!own || own.outcome) return own?.outcome ?? null;
    if (own.roomId && (await isHosting(own.roomId))) throw new Refused('busy');
    const voided = results.map((result) => ({ userId: result.userId, outcome: VOID }));
    return (await this.finish(matchId, voided)).get(userId) ?? null;
  }

  async voidAmong(matchIds: string[]): Promise<Set<string>> {
    if (matchIds.length === 0) return new Set();
    const rows = await this.db
      .selectFrom('result')
      .select('matchId')
      .where('matchId', 'in', matchIds)
      .where('cause', '=', 'void')
      .execute();
    return new Set(rows.map(({ matchId }) => matchId));
  }
}

async function resultsOf(db: Db, matchId: string) {
  const rows = await db
    .selectFrom('result')
    .select(['userId', 'roomId', 'cause', 'won', 'own', 'timeMs', 'coins', 'points'])
    .where('matchId', '=', matchId)
    .execute();
  return rows.map(({ userId, roomId, cause, won, own, ...rest }) => ({
    userId,
    roomId,
    outcome: cause && { ...rest, cause, won: won === 1, own: own === 1 },
  }));
}
