import { RANKS } from '../../progress/ranks';
import type { MatchOutcome, RoomOptions } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import type { Account, Leader } from '../../protocol/routes';
import { terrainOf } from '../../terrains';
import { Refused } from '../refused';
import type { Db } from './tables';

const LEADERS = 50;
/** Solo points only decide a title, so more than the highest needs is never kept. */
const MAX_SOLO_POINTS = Math.max(...RANKS.map(({ points }) => points));

export interface Settlement {
  userId: string;
  outcome: MatchOutcome;
}

/** Results, coins, points and purchases. Each change is one transaction, and repeating it changes nothing. */
export class Ledger {
  constructor(private readonly db: Db) {}

  async accountOf(userId: string): Promise<Account> {
    const user = await this.db
      .selectFrom('user')
      .select(['name as nickname', 'coins', 'points', 'soloPoints', 'games', 'wins'])
      .where('id', '=', userId)
      .executeTakeFirst();
    if (!user) throw new Refused('signed-out');
    const bought = await this.db
      .selectFrom('purchase')
      .select('terrain')
      .where('userId', '=', userId)
      .execute();
    return { ...user, terrains: bought.map(({ terrain }) => terrain).sort() };
  }

  /** The best of the player's devices stands. */
  async reportSolo(userId: string, points: number): Promise<void> {
    const soloPoints = Math.min(points, MAX_SOLO_POINTS);
    await this.db
      .updateTable('user')
      .set({ soloPoints })
      .where('id', '=', userId)
      .where('soloPoints', '<', soloPoints)
      .execute();
  }

  /** Notes a game before it starts, so that its players can be told of it even if this process dies. */
  async begin(matchId: string, { kind, level }: RoomOptions, userIds: string[]): Promise<void> {
    const startedAt = new Date().toISOString();
    const rows = userIds.map((userId) => ({ matchId, userId, kind, level, startedAt }));
    await this.db.insertInto('result').values(rows).execute();
  }

  settle(matchId: string, settlements: Settlement[]): Promise<void> {
    // Rows are locked in one order, so that two transactions never wait for each other.
    const ordered = settlements.toSorted((a, b) => a.userId.localeCompare(b.userId));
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

  /** For a game whose room is gone: one that was never settled died with its process, and is void. */
  async outcomeOf(userId: string, matchId: string): Promise<MatchOutcome | null> {
    const row = await this.db
      .selectFrom('result')
      .select(['cause', 'won', 'own', 'timeMs', 'coins', 'points'])
      .where((result) => result.and({ userId, matchId }))
      .executeTakeFirst();
    return row ? { ...row, cause: row.cause ?? 'void', won: row.won === 1, own: row.own === 1 } : null;
  }

  async buy(userId: string, terrain: string): Promise<void> {
    const price = terrainOf(terrain).unlock?.coins;
    if (price === undefined) throw new Refused('bad-request');
    await this.db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('purchase')
        .values({ userId, terrain, price })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) return;
      const { numUpdatedRows } = await db
        .updateTable('user')
        .set((user) => ({ coins: user('coins', '-', price) }))
        .where('id', '=', userId)
        .where('coins', '>=', price)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new Refused('too-poor');
    });
  }

  /** The best by online points, and then the one who asks if not among them. Equal points share a place. */
  async leaders(userId: string): Promise<Leader[]> {
    const scorers = this.db.selectFrom('user').where('points', '>', 0);
    const listed = scorers.select(['id', 'name', 'points', 'soloPoints', 'wins']);
    const best = await listed.orderBy('points', 'desc').orderBy('name').limit(LEADERS).execute();
    const leaderOf = ({ id, name, points, soloPoints, wins }: (typeof best)[number], ahead: number) => ({
      place: ahead + 1,
      nickname: name,
      points,
      rankPoints: points + soloPoints,
      wins,
      isYou: id === userId,
    });
    const leaders = best.map((user) =>
      leaderOf(
        user,
        best.findIndex(({ points }) => points === user.points),
      ),
    );
    const you = await listed.where('id', '=', userId).executeTakeFirst();
    if (!you || leaders.some(({ isYou }) => isYou)) return leaders;
    const { ahead } = await scorers
      .select(({ fn }) => fn.countAll().as('ahead'))
      .where('points', '>', you.points)
      .executeTakeFirstOrThrow();
    return [...leaders, leaderOf(you, Number(ahead))];
  }
}
