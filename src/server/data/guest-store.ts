import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { GUEST_DAYS } from '../../protocol/names';
import { Refused } from '../refused';
import type { Db } from './tables';

const DAY_MS = 24 * 3600_000;
/** As a literal, since SQLite cannot be handed a boolean. */
const YES = sql.lit(true);

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();

interface Credentials {
  name: string;
  email: string;
  passwordHash: string;
  recoveryHash: string;
}

/** A guest is a user with no password, whose `updatedAt` is the day of the last visit. */
export class GuestStore {
  constructor(private readonly db: Db) {}

  /** It writes once a day at most. */
  async noteVisit(userId: string): Promise<void> {
    const isDue = await this.db
      .selectFrom('user')
      .select('id')
      .where('id', '=', userId)
      .where('updatedAt', '<', daysAgo(1))
      .executeTakeFirst();
    if (isDue)
      await this.db
        .updateTable('user')
        .set({ updatedAt: daysAgo(0) })
        .where('id', '=', userId)
        .execute();
  }

  /** The user's id stays, and with it all that the guest has: results, purchases, sessions and a seat. */
  makeAccount(userId: string, { passwordHash, ...columns }: Credentials): Promise<void> {
    const now = daysAgo(0);
    return this.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('user')
        .set({ ...columns, isAnonymous: sql.lit(false), updatedAt: now })
        .where('id', '=', userId)
        .where('isAnonymous', '=', YES)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new Refused('signed-out');
      const row = { id: randomUUID(), userId, accountId: userId, providerId: 'credential' };
      await db
        .insertInto('account')
        .values({ ...row, password: passwordHash, createdAt: now, updatedAt: now })
        .execute();
    });
  }

  /** It never deletes a full account. */
  async delete(userId: string): Promise<void> {
    await this.deletion().where('id', '=', userId).execute();
  }

  /** A visit may have been noted a day before the true last one, so that day is added. */
  async deleteUnused(): Promise<void> {
    await this.deletion()
      .where('updatedAt', '<', daysAgo(GUEST_DAYS + 1))
      .execute();
  }

  private deletion() {
    return this.db.deleteFrom('user').where('isAnonymous', '=', YES);
  }
}
