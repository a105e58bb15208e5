import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import {
  Kysely,
  Migrator,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { BadInput } from '../bad-input';
import type { ServerSettings } from '../settings';
import { WAIT_MS } from '../unavailable';
import { driverFor } from './driver';
import { migrationsFor } from './migrations';
import type { Db, Dialect } from './tables';

export const DATABASE_FILE = 'iso-mines.sqlite';
/** A migration may index a large table, or wait for another process that does. */
const MIGRATION_WAIT_MS = 60_000;

export interface Database {
  db: Db;
  dialect: Dialect;
}

type Location = Pick<ServerSettings, 'databaseUrl' | 'dataFolder'>;

/** Opens the database and brings it up to date. */
export async function openDatabase(location: Location): Promise<Database> {
  const { databaseUrl, dataFolder } = location;
  const dialect = databaseUrl ? 'postgres' : 'sqlite';
  try {
    const db = await connect(location, MIGRATION_WAIT_MS);
    const provider = { getMigrations: async () => migrationsFor(dialect) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    await db.destroy();
    if (error) throw error;
    return { db: await connect(location, WAIT_MS), dialect };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = /previously executed migration/.test(message)
      ? 'a newer release wrote it'
      : message.replace(/^database: /, '') || code;
    throw new BadInput(
      `cannot open the database ${databaseUrl ? 'at DATABASE_URL' : `in ${dataFolder}`}: ${cause}`,
    );
  }
}

const connect = ({ databaseUrl, dataFolder }: Location, waitMs: number): Promise<Db> =>
  databaseUrl ? postgres(databaseUrl, waitMs) : sqlite(join(dataFolder, DATABASE_FILE), waitMs);

async function sqlite(path: string, waitMs: number): Promise<Db> {
  const { SqliteBackend } = await import('./sqlite');
  return new Kysely({
    dialect: {
      createDriver: () => driverFor(new SqliteBackend(path, waitMs)),
      // Kysely leaves SQLite's migrations outside a transaction, where a crash would leave half of one.
      createAdapter: () =>
        Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true }),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

async function postgres(url: string, waitMs: number): Promise<Db> {
  const { PostgresBackend } = await import('./postgres');
  return new Kysely({
    dialect: {
      createDriver: () => driverFor(new PostgresBackend(url, waitMs)),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}

/** Throws unless a write could be made now. It changes nothing. */
export async function checkWritable(db: Db): Promise<void> {
  await db.deleteFrom('setting').where('name', '=', '').execute();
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
