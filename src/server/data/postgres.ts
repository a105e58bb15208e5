import type { CompiledQuery, QueryResult } from 'kysely';
import { DatabaseError, Pool, type PoolClient } from 'pg';
import { logFailure } from '../log';
import { Unavailable, WAIT_MS, withTimeout } from '../unavailable';
import type { SqlBackend, SqlTransaction } from './driver';

/** SQLSTATEs for a lost connection, a deadlock, no resources, a timeout or shutdown, and a read-only standby. */
const PASSING_STATES = /^(08|40|53|55P03|57|25P03|25006)/;

function classify(error: unknown): unknown {
  const isLasting = error instanceof DatabaseError && !PASSING_STATES.test(error.code ?? '');
  return isLasting || error instanceof Unavailable ? error : new Unavailable('database', error);
}

/** What is left for a statement even after a long wait for a connection. */
const MIN_STATEMENT_MS = 300;

function createPool(connectionString: string): Pool {
  const pool = new Pool({ connectionString, connectionTimeoutMillis: WAIT_MS });
  // A connection that breaks raises an event, which would otherwise end the process.
  return pool.on('error', logFailure).on('connect', (client) => client.on('error', logFailure));
}

/** Reads have a pool of their own, which writes that wait for a lock cannot use up. */
export class PostgresBackend implements SqlBackend {
  private readonly readers: Pool;
  private readonly writers: Pool;

  constructor(
    url: string,
    private readonly waitMs: number,
  ) {
    this.readers = createPool(url);
    this.writers = createPool(url);
  }

  async read<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const connection = await this.borrow(this.readers);
    const result = await connection.send<Row>(sql, parameters);
    connection.release();
    return result;
  }

  async begin(): Promise<SqlTransaction> {
    const connection = await this.borrow(this.writers);
    // PostgreSQL gives up when we do, and frees the rows that a stalled process has locked.
    await connection.send(
      `begin; set local statement_timeout = ${connection.timeoutMs};
       set local idle_in_transaction_session_timeout = ${this.waitMs}`,
    );
    const end = async (command: string) => {
      // A commit that is given up on may still be stored, so it gets the whole time.
      await connection.send(command, [], this.waitMs);
      connection.release();
    };
    return {
      run: ({ sql, parameters }) => connection.send(sql, parameters),
      commit: () => end('commit'),
      rollback: async () => (connection.isClosed ? undefined : end('rollback').catch(logFailure)),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.readers.end(), this.writers.end()]);
  }

  private async borrow(pool: Pool): Promise<PooledConnection> {
    const deadline = performance.now() + this.waitMs;
    const client = await pool.connect().catch((error: unknown) => Promise.reject(classify(error)));
    return new PooledConnection(client, Math.max(MIN_STATEMENT_MS, Math.round(deadline - performance.now())));
  }
}

/** It is closed, not reused, when anything on it fails. That also rolls its transaction back. */
class PooledConnection {
  isClosed = false;

  constructor(
    private readonly client: PoolClient,
    readonly timeoutMs: number,
  ) {}

  async send<Row>(
    sql: string,
    parameters: readonly unknown[] = [],
    ms = this.timeoutMs,
  ): Promise<QueryResult<Row>> {
    try {
      const sent = this.client.query(sql, [...parameters]);
      const { rows, rowCount } = await withTimeout('database', sent, ms);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      this.isClosed = true;
      this.client.release(true);
      throw classify(error);
    }
  }

  release(): void {
    this.client.release();
  }
}
