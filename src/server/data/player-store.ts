import { sql } from 'kysely';
import { RANKS } from '../../progress/ranks';
import type { Account, Leader } from '../../protocol/routes';
import { terrainOf } from '../../terrains';
import { Refused } from '../refused';
import type { Db } from './tables';

const LEADERS = 50;
/** Solo points only decide a rank, so they are capped at the highest rank's. */
const MAX_SOLO_POINTS = Math.max(...RANKS.map(({ points }) => points));

/** Each player's coins, points and purchases. Repeating a change changes nothing. */
export class PlayerStore {
  constructor(private readonly db: Db) {}

  async accountOf(userId: string): Promise<Account> {
    const user = await this.db
      .selectFrom('user')
      .select(['name as nickname', 'coins', 'points', 'soloPoints', 'games', 'wins', 'isAnonymous'])
      .where('id', '=', userId)
      .executeTakeFirst();
    if (!user) throw new Refused('signed-out');
    const bought = await this.db
      .selectFrom('purchase')
      .select('terrain')
      .where('userId', '=', userId)
      .execute();
    const { isAnonymous, ...figures } = user;
    const terrains = bought.map(({ terrain }) => terrain).sort();
    return { ...figures, terrains, ...(isAnonymous ? { isGuest: true } : {}) };
  }

  /** Keeps the highest figure that any of the player's devices has reported. Only a new high needs a write. */
  async reportSolo(userId: string, points: number): Promise<Account> {
    const account = await this.accountOf(userId);
    const soloPoints = Math.min(points, MAX_SOLO_POINTS);
    if (soloPoints <= account.soloPoints) return account;
    await this.db
      .updateTable('user')
      .set({ soloPoints })
      .where('id', '=', userId)
      .where('soloPoints', '<', soloPoints)
      .execute();
    return { ...account, soloPoints };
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

  /** The best by online points, and then the one who asks if not among them. Equal points share a place. Guests have none. */
  async leaders(userId = ''): Promise<Leader[]> {
    const scorers = this.db
      .selectFrom('user')
      .where('points', '>', 0)
      .where('isAnonymous', '=', sql.lit(false));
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
