import type { MatchOutcome, RoomOptions } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import type { Db } from './tables';

export interface PlayerOutcome {
  userId: string;
  outcome: MatchOutcome;
}

/** The games that the server hosted, and how each ended for each player. */
export class MatchStore {
  constructor(private readonly db: Db) {}

  /** Notes a game before it starts, so that its players can be told of it even if this process dies. */
  async begin(matchId: string, { kind, level }: RoomOptions, userIds: string[]): Promise<void> {
    const startedAt = new Date().toISOString();
    const rows = userIds.map((userId) => ({ matchId, userId, kind, level, startedAt }));
    await this.db.insertInto('result').values(rows).execute();
  }

  finish(matchId: string, outcomes: PlayerOutcome[]): Promise<void> {
    // Rows are locked in one order, so that two transactions never wait for each other.
    const ordered = outcomes.toSorted((a, b) => a.userId.localeCompare(b.userId));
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
    });
  }

  /** For a game whose room is gone: one that was never finished died with its process, and is void. */
  async outcomeOf(userId: string, matchId: string): Promise<MatchOutcome | null> {
    const row = await this.db
      .selectFrom('result')
      .select(['cause', 'won', 'own', 'timeMs', 'coins', 'points'])
      .where((result) => result.and({ userId, matchId }))
      .executeTakeFirst();
    return row ? { ...row, cause: row.cause ?? 'void', won: row.won === 1, own: row.own === 1 } : null;
  }
}
