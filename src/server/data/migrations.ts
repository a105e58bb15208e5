import { type ColumnDefinitionBuilder as Column, type Kysely, type Migration, sql } from 'kysely';
import type { Dialect } from './tables';

const required = (column: Column) => column.notNull();
const count = (column: Column) => column.notNull().defaultTo(0);
const owner = (column: Column) => column.notNull().references('user.id').onDelete('cascade');

async function createAccounts({ schema }: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const date = dialect === 'postgres' ? 'timestamptz' : 'date';
  const table = (name: string) =>
    schema
      .createTable(name)
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('createdAt', date, required)
      .addColumn('updatedAt', date, required);

  await table('user')
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('emailVerified', dialect === 'postgres' ? 'boolean' : 'integer', required)
    .addColumn('image', 'text')
    .addColumn('recoveryHash', 'text')
    .addColumn('coins', 'integer', (column) => count(column).check(sql`coins >= 0`))
    .addColumn('points', 'integer', count)
    .addColumn('soloPoints', 'integer', count)
    .addColumn('games', 'integer', count)
    .addColumn('wins', 'integer', count)
    .execute();
  await table('session')
    .addColumn('userId', 'text', owner)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('expiresAt', date, required)
    .addColumn('ipAddress', 'text')
    .addColumn('userAgent', 'text')
    .execute();
  await table('account')
    .addColumn('userId', 'text', owner)
    .addColumn('accountId', 'text', required)
    .addColumn('providerId', 'text', required)
    .addColumn('password', 'text')
    .addColumn('accessToken', 'text')
    .addColumn('refreshToken', 'text')
    .addColumn('idToken', 'text')
    .addColumn('accessTokenExpiresAt', date)
    .addColumn('refreshTokenExpiresAt', date)
    .addColumn('scope', 'text')
    .execute();
  await table('verification')
    .addColumn('identifier', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('expiresAt', date, required)
    .execute();
  await schema.createIndex('user_points').on('user').column('points').execute();
  await schema.createIndex('session_userId').on('session').column('userId').execute();
  await schema.createIndex('account_userId').on('account').column('userId').execute();
  await schema
    .createTable('setting')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('value', 'text', required)
    .execute();
}

async function createResults({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('result')
    .addColumn('userId', 'text', owner)
    .addColumn('matchId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('level', 'text', required)
    .addColumn('startedAt', 'text', required)
    .addColumn('cause', 'text')
    .addColumn('won', 'integer', count)
    .addColumn('own', 'integer', count)
    .addColumn('timeMs', 'integer', count)
    .addColumn('coins', 'integer', count)
    .addColumn('points', 'integer', count)
    .addPrimaryKeyConstraint('result_key', ['userId', 'matchId'])
    .execute();
  await schema
    .createTable('purchase')
    .addColumn('userId', 'text', owner)
    .addColumn('terrain', 'text', required)
    .addColumn('price', 'integer', required)
    .addPrimaryKeyConstraint('purchase_key', ['userId', 'terrain'])
    .execute();
}

async function addResultRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('result').addColumn('roomId', 'text').execute();
  await schema.createIndex('result_matchId').on('result').column('matchId').execute();
}

async function addGuests({ schema }: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await schema
    .alterTable('user')
    .addColumn('isAnonymous', dialect === 'postgres' ? 'boolean' : 'integer', (column) =>
      column.notNull().defaultTo(sql`false`),
    )
    .execute();
  await schema.createIndex('user_guests').on('user').columns(['isAnonymous', 'updatedAt']).execute();
}

async function addResultDetails({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('result').addColumn('color', 'integer').execute();
  for (const name of ['cells', 'flags', 'signedOut', 'unseen'])
    await schema.alterTable('result').addColumn(name, 'integer', count).execute();
}

async function createProgress({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('progress')
    .addColumn('userId', 'text', (column) => owner(column).primaryKey())
    .addColumn('baseline', 'text', required)
    .addColumn('revision', 'integer', count)
    .addColumn('games', 'integer', count)
    .addColumn('bytes', 'integer', count)
    .execute();
  await schema
    .createTable('loggedGame')
    .addColumn('userId', 'text', owner)
    .addColumn('id', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('minute', 'integer', required)
    .addColumn('game', 'text', required)
    .addPrimaryKeyConstraint('loggedGame_key', ['userId', 'id'])
    .execute();
  for (const name of ['revision', 'minute'])
    await schema.createIndex(`loggedGame_${name}`).on('loggedGame').columns(['userId', name]).execute();
}

/** Run in the order of their names. A released one never changes: add another. */
export const migrationsFor = (dialect: Dialect): Record<string, Migration> => ({
  '001-accounts': { up: (db) => createAccounts(db, dialect) },
  '002-ledger': { up: createResults },
  '003-result-rooms': { up: addResultRooms },
  '004-guests': { up: (db) => addGuests(db, dialect) },
  '005-result-details': { up: addResultDetails },
  '006-progress': { up: createProgress },
});
