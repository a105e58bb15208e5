import { randomBytes } from 'node:crypto';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import { BadInput } from '../bad-input';
import { logFailure } from '../log';
import type { ServerSettings } from '../settings';
import { migrationsFor } from './migrations';
import type { Db, Dialect } from './tables';

export const DATABASE_FILE = 'iso-mines.sqlite';
const WAIT_MS = 5000;

export interface Database {
  db: Db;
  dialect: Dialect;
}

/** Opens the database and brings it up to date. */
export async function openDatabase(
  place: Pick<ServerSettings, 'databaseUrl' | 'dataFolder'>,
): Promise<Database> {
  const { databaseUrl, dataFolder } = place;
  const dialect = databaseUrl ? 'postgres' : 'sqlite';
  let db: Db | undefined;
  try {
    db = new Kysely({ dialect: await (databaseUrl ? postgres(databaseUrl) : sqlite(dataFolder)) });
    const provider = { getMigrations: async () => migrationsFor(dialect) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
    return { db, dialect };
  } catch (error) {
    await db?.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = /previously executed migration/.test(message)
      ? 'a newer release wrote it'
      : message || code;
    throw new BadInput(
      `cannot open the database ${databaseUrl ? 'at DATABASE_URL' : `in ${dataFolder}`}: ${cause}`,
    );
  }
}

/** Kysely leaves SQLite's migrations outside a transaction, where a crash would leave half of one. */
class AtomicSqliteDialect extends SqliteDialect {
  override createAdapter() {
    return Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  }
}

async function sqlite(folder: string): Promise<SqliteDialect> {
  const { default: Sqlite } = await import('libsql');
  const path = join(folder, DATABASE_FILE);
  // It holds the secret, so it is made for its owner alone.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
  const database = new Sqlite(path);
  const pragmas = [
    `busy_timeout = ${WAIT_MS}`,
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
  ];
  for (const pragma of pragmas) database.pragma(pragma);
  return new AtomicSqliteDialect({ database });
}

async function postgres(connectionString: string): Promise<PostgresDialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString, connectionTimeoutMillis: WAIT_MS });
  // A connection that breaks raises an event, which would otherwise end the process.
  pool.on('error', logFailure).on('connect', (client) => client.on('error', logFailure));
  return new PostgresDialect({ pool });
}

/** The key that signs cookies. The first process to start writes it, and all others read the same. */
export async function secretOf(db: Db): Promise<string> {
  await db
    .insertInto('setting')
    .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db
    .selectFrom('setting')
    .select('value')
    .where('name', '=', 'secret')
    .executeTakeFirstOrThrow();
  return row.value;
}
