import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import Sqlite from 'libsql';
import AsyncSqlite from 'libsql/promise';
import { codeOf } from '../bad-input';
import { letMovesRun } from '../slices';
import { Unavailable, withTimeout } from '../unavailable';
import type { SqlBackend, SqlTransaction } from './driver';

const POLL_MS = 20;
const SETUP = 'pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON';

const isLocked = (error: unknown) => codeOf(error).startsWith('SQLITE_BUSY');
const classify = (error: unknown) =>
  /^SQLITE_(BUSY|FULL|IOERR)/.test(codeOf(error)) ? new Unavailable('database', error) : error;

/**
 * SQLite's own wait for a lock would hold up the event loop, so there is none: a locked database is tried
 * again on a timer. Commits wait for the disk on libsql's threads, and reads have a connection of their
 * own, so they wait for neither.
 */
export class SqliteBackend implements SqlBackend {
  private readonly writer: AsyncSqlite;
  private reader: Sqlite.Database | null = null;
  private isSetUp = false;
  /** Resolves when the last transaction in line has ended. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly waitMs: number,
  ) {
    // It holds the secret, so it is made for its owner alone.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // Closing any descriptor of a file drops the process's locks on it, so an existing one is left alone.
    try {
      closeSync(openSync(path, 'wx', 0o600));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    this.writer = new AsyncSqlite(path, {});
  }

  read<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return whileLocked(performance.now() + this.waitMs, async () => {
      // A read is synchronous, so a request's reads would otherwise run as one long task.
      await letMovesRun();
      try {
        this.reader ??= new Sqlite(this.path);
        return { rows: this.reader.prepare(sql).all(parameters) as Row[] };
      } catch (error) {
        // libsql leaves a statement that met a lock active, which would pin later reads to old data.
        this.reader?.close();
        this.reader = null;
        throw error;
      }
    });
  }

  async begin(): Promise<SqlTransaction> {
    const deadline = performance.now() + this.waitMs;
    const ahead = this.queue;
    let leaveQueue = () => {};
    const ended = new Promise<void>((resolve) => {
      leaveQueue = resolve;
    });
    this.queue = ahead.then(() => ended);
    try {
      await withTimeout('database', ahead, this.waitMs);
      await whileLocked(deadline, () => this.takeWriteLock());
    } catch (error) {
      leaveQueue();
      throw error;
    }
    // After a full disk SQLite has rolled back by itself, and a second rollback fails.
    const rollback = () => this.writer.exec('rollback').catch(() => {});
    return {
      run: (query) => this.write(query),
      commit: async () => {
        try {
          await this.writer.exec('commit');
        } catch (error) {
          await rollback();
          throw classify(error);
        } finally {
          leaveQueue();
        }
      },
      rollback: () => rollback().finally(leaveQueue),
    };
  }

  async close(): Promise<void> {
    await this.queue;
    this.reader?.close();
    this.writer.close();
  }

  /**
   * libsql leaves a prepared statement that met a lock active, and no later write on its connection is
   * committed. So the lock is taken first, through `exec`, which cleans up after itself.
   */
  private async takeWriteLock(): Promise<void> {
    if (!this.isSetUp) await this.writer.exec(SETUP);
    this.isSetUp = true;
    await this.writer.exec('begin immediate');
  }

  private async write<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const statement = await this.writer.prepare(sql);
      if (statement.reader) return { rows: await statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      throw classify(error);
    }
  }
}

async function whileLocked<Value>(deadline: number, attempt: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw classify(error);
      await sleep(POLL_MS);
    }
  }
}
